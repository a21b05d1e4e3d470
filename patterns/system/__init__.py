"""Files, caches, processes and languages. Nothing here knows of batik."""

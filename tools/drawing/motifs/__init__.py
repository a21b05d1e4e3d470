"""The recipes of the built-in motifs: a file or folder for each module."""

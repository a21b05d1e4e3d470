"""Filled shapes, curves and their placing. Nothing here knows of batik."""

"""The code that draws the built-in motifs. The app reads only its results, in `patterns/artwork`.

Each module of the cloth has a file of the same name in `motifs`, whose `MOTIFS` lists its recipes
in the order of a design code. They draw with `toolkit`, and `python -m tools.drawing` turns them
into artwork.
"""

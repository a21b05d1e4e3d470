"""Measures the built-in options into `app/likeness/library.npz`: `python -m tools.likeness`."""

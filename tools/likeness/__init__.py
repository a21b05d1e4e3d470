"""Makes the measurements in `app/likeness`: `python -m tools.likeness`."""

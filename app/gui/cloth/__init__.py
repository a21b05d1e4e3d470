"""Widgets that show a cloth or a motif, painted on a worker at the screen's own resolution."""

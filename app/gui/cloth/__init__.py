"""Showing a cloth on the screen: painted on a worker, at the screen's own resolution."""

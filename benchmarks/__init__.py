"""Measurements too slow or too noisy for tests. Run one with `python -m benchmarks.NAME`."""

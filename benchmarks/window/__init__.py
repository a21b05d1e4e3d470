"""How quickly the real window answers: `python -m benchmarks.window`."""

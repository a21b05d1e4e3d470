"""The one network, and the ways to train it."""

"""The method at work: what it predicted, how far off it was, and when it retrained."""

"""The session's own method at work: its intervals, its folds, its errors and its retrainings."""

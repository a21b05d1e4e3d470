"""The window. It shows a `Session` and drives it, and holds no algorithm."""

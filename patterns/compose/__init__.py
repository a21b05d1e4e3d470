"""Turns a design into a `Drawing`."""

"""The pen, curves, ribbons and ornament that every motif is drawn with."""

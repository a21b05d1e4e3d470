"""Turns a designer's own file into a motif.

`reading.read_ink` starts the slow half in a process of its own, where `source` opens the file
(as `bitmap` or `svg`) and `ink` tells figure from ground (with `sheet`, `paper` and `ruling`).
`tracing.trace` is the quick half: it outlines that ink, with the person's adjustments.
"""

"""Turns a designer's own file into a motif.

`reading.read_ink` starts the slow half in a process of its own. There `source` opens the file (as
`bitmap`, `svg` or `pdf`), `page` finds the page in it, `sheet` lays that flat, and `ink` tells
figure from ground (with `backdrop`, `paper`, `ruling`, `pencil` and `colours`).
`tracing.trace` is the quick half: it makes an `outline` of that ink, leaves out `strays`, and
follows the person's `adjustments`.
"""

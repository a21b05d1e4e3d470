"""Turns a designer's own file into a motif.

`reading.read_ink` starts the slow half in a process of its own. There `source` opens the file (as
`bitmap`, `svg` or `pdf`), `page` finds the page in it, `sheet` lays that flat, and `ink` lists the
ways to read it: `artwork` traces clean artwork whole, and `photo` and `clutter` read the rest.
`tracing.trace` is the quick half: it makes an `outline` of one reading, and follows the person's
`adjustments`.
"""

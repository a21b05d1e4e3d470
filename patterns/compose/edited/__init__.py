"""Draws a person's edits on a cloth that is already composed, so that all else stays put.

`movable` finds the figures and suns of a `Worked` cloth. `carrying` says which edit belongs to
which of them, in whatever shape the edit was made. `poses` puts each where it now stands, and
`drawing` inks them, with `margins` cut from what lies behind and the filler `regrown` round them.
`clear_place` finds room for what is added, `arcs` bends words to follow the rings, and `suns`
hollows a sun to hold a logo.
"""

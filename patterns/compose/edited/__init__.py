"""Draws a person's edits on a cloth that is already composed, so that all else stays put.

`movable` finds the figures and suns of a `Worked` cloth. `carrying` says which edit belongs to
which of them, in whatever shape the edit was made. `poses` puts each where it now stands, and
`drawing` inks them, with `margins` cut from what lies behind and the filler `regrown` round them.

Words and logos harm nothing. In `making_room` figures step aside for them or leave, and on a print
in `clearing`; over what stays they get a `cartouche`, and `suns` hollows a sun to hold a logo.
`clear_place` proposes where they stand, by the costs of `siting`, and `arcs` bends them to follow
the rings. `nudging` finds room for a figure that has grown, and in `jostling` its neighbours give
way. All of these read the `survey`.
"""

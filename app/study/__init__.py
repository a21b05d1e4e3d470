"""The paper's experiment, with people: each tries every method. See docs/study.md.

The `manifest` sets a study up. A `participant`'s files hold all that they did, and so say where
they are. `rescue` puts back a sitting that could not be saved. `report` gives the results, with
the `comparisons`. The window is `app.gui.study`.
"""

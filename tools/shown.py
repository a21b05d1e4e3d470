"""Write the table of the modules that each style shows: `python -m tools.shown`.

Run it after a change to a composition gives a module a place, or takes its last one.
"""

import json
from itertools import product

from patterns.compose.all_over.spread import AllOverPlan
from patterns.compose.cloth import plan_for
from patterns.compose.density import density_rules
from patterns.compose.lawful import nearest_good
from patterns.compose.plan import Lines
from patterns.compose.shown import LAYOUTS, LETTERS, TABLE, row_for, row_name
from patterns.design import Design
from patterns.genes import Cast, Composition, Density, Frame, Scale, Style, Tone, Wax
from patterns.layouts import Layout, layout_named
from patterns.modules import MODULE_NAMED

_MOTIFS = Design.from_code("000000000000").motifs


def rows_on(layout: Layout) -> set[Style]:
    dials = product(Composition, [Tone.DARK], Density, Frame, Cast, Scale)
    styles = (nearest_good(Design((), Style(*each)), layout).style for each in dials)
    return {row_for(each._replace(composition=layout.shown(each.composition))) for each in styles}


def letters_for(row: Style, layout: Layout) -> str:
    """Return the letters of the modules whose motifs have a place, and dots for the others."""
    # Any wax but the first makes it a dialled cloth.
    plan = plan_for(Design(_MOTIFS, row._replace(wax=Wax.SOLID)), layout)
    placed = {
        MODULE_NAMED[name]
        for name, slots in plan.slots.items()
        if any(slot.places and not isinstance(slot, Lines) for slot in slots)
    }
    if plan.sown if isinstance(plan, AllOverPlan) else density_rules(row.density).filled:
        placed.add(MODULE_NAMED["ground"])
    return "".join(letter if module in placed else "." for module, letter in LETTERS.items())


def main() -> None:
    rows = {layout: rows_on(layout) for layout in map(layout_named, LAYOUTS)}
    table = {
        row_name(row): " ".join(
            letters_for(row, layout) if row in its else "-" for layout, its in rows.items()
        )
        for row in sorted(set().union(*rows.values()))
    }
    TABLE.write_text(json.dumps(table, indent=0) + "\n", encoding="utf-8", newline="\n")


if __name__ == "__main__":
    main()

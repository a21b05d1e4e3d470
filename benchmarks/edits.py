"""Measures the processor time of editing a cloth that already has 50 edits, in a fresh process."""

from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from random import Random
from statistics import median
from time import process_time

from patterns import editing
from patterns.compose.cloth import compose
from patterns.design import Design
from patterns.edits import Kind
from patterns.figures import figures_of
from patterns.finish import Finish
from patterns.genes import Composition
from patterns.layouts import layout_named
from patterns.library import built_in_motif
from patterns.piece import Piece
from patterns.render import render_picture

EDITS, FURTHER, PIXELS = 50, 8, 900
DESIGN = "250000217202-021"


def edited_once_more(piece: Piece, random: Random) -> Piece:
    """Adds a figure, or moves, resizes and turns one, half the time with its copies."""
    centre = random.random(), random.random()
    if random.random() < 0.3:
        motif = built_in_motif(f"{random.choice(['bird', 'fish', 'flower'])}-{random.randrange(8)}")
        return editing.add(piece, motif, centre=centre, size=0.12)
    figure = random.choice([each for each in figures_of(piece) if each.kind is not Kind.PLANT])
    scale, turn, copies = random.uniform(0.5, 1.2), random.uniform(0, 90), random.random() < 0.5
    return editing.edit(piece, figure.id, centre=centre, scale=scale, turn=turn, copies=copies)


def milliseconds_to_show(piece: Piece) -> float:
    start = process_time()
    render_picture(compose(piece.design, piece.layout), Finish(), PIXELS)
    return 1000 * (process_time() - start)


def measured(composition: Composition, layout: str) -> tuple[float, list[float]]:
    """Returns the time to show all the edits at once, and that to show each further one."""
    random = Random(list(Composition).index(composition))
    piece = Piece(Design.from_code(DESIGN).styled(composition=composition), layout_named(layout))
    milliseconds_to_show(piece)
    for _ in range(EDITS):
        piece = edited_once_more(piece, random)
    at_once, further = milliseconds_to_show(piece), []
    for _ in range(FURTHER):
        piece = edited_once_more(piece, random)
        further.append(milliseconds_to_show(piece))
    return at_once, further


def main() -> None:
    print(f"{'CPU ms':10}{'50 at once':>12}{'slowest':>9}{'one more':>10}{'slowest':>9}")
    for layout in "square", "repeat":
        with ProcessPoolExecutor(1, get_context("spawn"), max_tasks_per_child=1) as fresh:
            results = list(fresh.map(measured, Composition, [layout] * len(Composition)))
        at_once = [first for first, _further in results]
        further = [each for _first, times in results for each in times]
        print(
            f"{layout:10}{median(at_once):12.0f}{max(at_once):9.0f}"
            f"{median(further):10.0f}{max(further):9.0f}"
        )


if __name__ == "__main__":
    main()

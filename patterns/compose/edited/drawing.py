"""Makes the `Drawing` of an edited cloth."""

from dataclasses import replace

from patterns.compose.edited.movable import Worked
from patterns.compose.edited.poses import posed
from patterns.compose.tone import inked
from patterns.edits import Edits
from patterns.geometry.placed import Drawing, Layer, Placement


def edited(cloth: Worked, edits: Edits) -> Drawing:
    """Return the drawing of a cloth with a person's edits."""
    figures = posed(cloth, edits)
    still = {each.id for each in figures if not each.edit}
    gone = [part for id, each in cloth.movables.items() if id not in still for part in each.parts]
    lifted = {each for part in gone for each in (*part.banded, *part.figures)}
    parts = [
        replace(
            part,
            banded=tuple(each for each in part.banded if each not in lifted),
            figures=tuple(each for each in part.figures if each not in lifted),
        )
        for part in cloth.parts.values()
    ]
    parts += [
        replace(
            part,
            banded=tuple(one._replace(transform=one.transform.then(move)) for one in part.banded),
            figures=tuple(one._replace(place=one.place.then(move)) for one in part.figures),
        )
        for _id, movable, move, edit in figures
        for part in (movable.parts if edit else ())
    ]
    layers: dict[str, tuple[Placement, ...]] = {}
    for layer in (inked(part, cloth.style.tone).layer for part in parts):
        layers[layer.module] = layers.get(layer.module, ()) + layer.placements
    whole = {layer.module: layer for layer in cloth.drawing.layers}
    whole |= {name: Layer(name, placements) for name, placements in layers.items()}
    drawing = replace(cloth.drawing, layers=tuple(whole.values()))
    return cloth.finished(drawing)

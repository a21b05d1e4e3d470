"""Photographs made by lot: a drawing, what it is drawn with and on, and how it is taken.

Each kind of scene gives a file and the mask that should come back.
"""

import cv2
import numpy as np

from patterns.importing.proof import proof
from patterns.library import built_in_motif
from tests.patterns.importing.samples import FISH, cover, picture, saved

A4 = (1120, 792)
TABLES = (120, 75, 40), (205, 165, 105), (60, 60, 65), (150, 150, 150), (40, 70, 110)


def figure(rng, px, outlined=False):
    """From 0 to 1: a built-in creature or flower, or the outlines of its larger parts."""
    motif = built_in_motif(
        f"{rng.choice(['bird', 'fish', 'butterfly', 'flower'])}-{rng.integers(8)}"
    )
    wax = np.pad(1 - np.asarray(proof(motif.shape, px), np.float32) / 255, 8)
    if not outlined:
        return wax
    parts = cv2.morphologyEx((wax > 0.5).astype(np.uint8), cv2.MORPH_CLOSE, disc(px // 130))
    parts = cv2.morphologyEx(parts, cv2.MORPH_OPEN, disc(px // 130))
    rings, _ = cv2.findContours(parts, cv2.RETR_LIST, cv2.CHAIN_APPROX_NONE)
    rings = [ring for ring in rings if len(ring) > px / 5]
    lines = cv2.polylines(np.zeros_like(parts), rings, True, 255, 2, cv2.LINE_AA)
    return lines.astype(np.float32) / 255


def disc(radius):
    return cv2.getStructuringElement(cv2.MORPH_ELLIPSE, (2 * radius + 1,) * 2)


def placed(part, shape, x=0.5, y=0.5):
    move = [[1, 0, x * shape[1] - part.shape[1] / 2], [0, 1, y * shape[0] - part.shape[0] / 2]]
    return cv2.warpAffine(part.astype(np.float32), np.rint(move), shape[1::-1])


def mottle(rng, shape, size):
    coarse = rng.normal(size=(shape[0] // size + 2, shape[1] // size + 2)).astype(np.float32)
    return cv2.resize(coarse, shape[1::-1], interpolation=cv2.INTER_CUBIC)


def painted(ground, where, colour):
    ground, colour = np.asarray(ground, np.float32), np.asarray(colour, np.float32)
    return ground + where[..., None].astype(np.float32) * (colour - ground)


def paper(rng):
    return rng.uniform(205, 245) - np.array([0, rng.uniform(0, 6), rng.uniform(0, 25)])


def taken(rng, colours):
    """In uneven light, a little out of focus, with noise."""
    light = 1 - rng.uniform(0.05, 0.25) * np.linspace(0, 1, colours.shape[0])[:, None]
    light = light + 0.015 * mottle(rng, colours.shape, 400)
    colours = cv2.GaussianBlur(colours * light[..., None].astype(np.float32), (0, 0), 0.7)
    noise = rng.uniform(1.5, 4) * rng.standard_normal(colours.shape[:2], np.float32)
    return saved(picture(colours + noise[..., None]), "JPEG", quality=85)


def on_a_table(rng, sheet, tilt=0.0, turn=0.0, distance=1.3, table=None):
    """Through a phone's lens. `tilt` and `turn` are in degrees."""
    height, width = sheet.shape[:2]
    shape, lens = (1400, 1050), 1400 * rng.uniform(0.72, 0.95)
    about = rng.uniform(-0.4, 0.4)
    tilting, _ = cv2.Rodrigues(-np.radians(tilt) * np.array([np.cos(about), np.sin(about), 0]))
    turning, _ = cv2.Rodrigues(np.array([0, 0, np.radians(turn)]))
    pose = np.column_stack([(tilting @ turning)[:, :2], [0, 0, distance * height * lens / 1400]])
    camera = np.array([[lens, 0, shape[1] / 2], [0, lens, shape[0] / 2], [0, 0, 1]])
    view = camera @ pose @ [[1, 0, -width / 2], [0, 1, -height / 2], [0, 0, 1]]
    grain = cv2.resize(mottle(rng, (1400, 40), 5), shape[::-1])
    table = np.array(table or TABLES[rng.integers(len(TABLES))]) * (1 + 0.04 * grain[..., None])
    seen = cv2.warpPerspective(np.ones((height, width), np.float32), view, shape[::-1])
    shadow = np.roll(cv2.GaussianBlur(seen, (0, 0), 4), (4, 3), (0, 1))
    flat = cv2.warpPerspective(sheet, view, shape[::-1], borderMode=cv2.BORDER_REPLICATE)
    return painted(table * (1 - 0.3 * shadow[..., None]), seen, flat)


def sketch(rng, px=560, x=0.5, y=0.5):
    inked = placed(figure(rng, px, outlined=True), A4, x, y)
    return painted(paper(rng), inked, [rng.uniform(20, 90)] * 3), inked


def slanted(rng):
    sheet, inked = sketch(rng)
    photo = on_a_table(rng, sheet, rng.uniform(15, 45), rng.uniform(-20, 20), rng.uniform(1.5, 1.8))
    return taken(rng, photo), inked


def table_edge_in_a_corner(rng):
    sheet, inked = sketch(rng)
    photo = on_a_table(rng, sheet, rng.uniform(0, 25), rng.uniform(-15, 15), 1.6)
    floor = np.array([[1050, rng.uniform(1100, 1300)], [1050, 1400], [rng.uniform(500, 800), 1400]])
    return taken(rng, cv2.fillPoly(photo, [floor.astype(np.int32)], (20, 20, 25))), inked


def on_a_pale_table(rng):
    sheet, inked = sketch(rng)
    table = tuple(sheet[0, 0] * rng.uniform(0.85, 0.92))
    return taken(rng, on_a_table(rng, sheet, 20, rng.uniform(-15, 15), 1.5, table)), inked


def page_partly_outside(rng):
    sheet, inked = sketch(rng)
    photo = on_a_table(rng, sheet, 0, 0, 1.2)[rng.integers(150, 350) :, rng.integers(0, 190) :]
    return taken(rng, photo), inked


def pen_across_the_edge(rng):
    sheet, inked = sketch(rng, 480, y=0.4)
    photo = on_a_table(rng, sheet, 15, rng.uniform(-10, 10), 1.4)
    cv2.line(
        photo, (rng.integers(400, 700), 1020), (rng.integers(800, 1040), 1300), (20, 30, 90), 22
    )
    return taken(rng, photo), inked


def exercise_book(rng):
    """Ruled, with a margin rule that the drawing may cross, and punched."""
    inked = placed(
        figure(rng, 520, outlined=True), A4, rng.uniform(0.48, 0.6), rng.uniform(0.35, 0.6)
    )
    sheet = painted(paper(rng), np.zeros(A4), (0, 0, 0))
    if rng.random() < 0.7:
        sheet[100 :: rng.integers(26, 36)] = 150, 175, 210
    margin = rng.integers(95, 150)
    sheet[:, margin : margin + 2] = 215, 95, 105
    for y in np.linspace(0, 1120, rng.integers(4, 7))[1:-1]:
        cv2.circle(sheet, (45, int(y)), 12, (70, 50, 35), -1)
    sheet = painted(sheet, inked, (35, 40, 90))
    return taken(rng, on_a_table(rng, sheet, 12, 4) if rng.random() < 0.5 else sheet), inked


def light_pencil(rng):
    inked = placed(figure(rng, 700, outlined=True), (900, 900))
    pressure = rng.uniform(0.2, 0.35) * np.exp(0.35 * mottle(rng, inked.shape, 150))
    tooth = 1 + 0.25 * mottle(rng, inked.shape, 2)
    sheet = painted(paper(rng), inked * pressure * tooth, (50, 50, 55))
    return taken(rng, sheet + 2 * mottle(rng, inked.shape, 2)[..., None]), inked


def crayon(rng):
    """In stripes of a strong colour and a pale one."""
    inked = cover(FISH, 900)
    strong = [(200, 60, 30), (40, 70, 170), (30, 120, 60)][rng.integers(3)]
    pale = [(240, 225, 110), (250, 175, 190), (160, 210, 240), (190, 225, 140)][rng.integers(4)]
    stripes = np.sin(np.indices(inked.shape)[1] / rng.uniform(30, 70) + rng.uniform(0, 6)) > 0
    rubbed = 0.8 + 0.1 * mottle(rng, inked.shape, 3) + 0.07 * mottle(rng, inked.shape, 40)
    return taken(
        rng, painted(paper(rng), inked * rubbed.clip(0, 1), painted(strong, stripes, pale))
    ), inked


def dark_details(rng):
    inked = cover(FISH, 900)
    body = cover(FISH.replace("evenodd", "nonzero").split("ZM")[0] + 'Z"/>', 900)
    colour = [(220, 90, 40), (70, 130, 190), (90, 150, 80), (235, 190, 50)][rng.integers(4)]
    sheet = painted(painted(paper(rng), body, colour), body - inked, (40, 35, 40))
    if rng.random() < 0.5:
        outline = body - cv2.erode(body, disc(5))
        sheet = painted(sheet, outline, (40, 35, 40))
    return taken(rng, sheet), inked


def cut_out(rng):
    inked = placed(figure(rng, 900), (1000, 1200))
    inked = np.maximum(cv2.dilate(inked, disc(3)), 0)
    sheet = np.zeros(inked.shape)
    sheet[60:940, rng.integers(200, 300) : rng.integers(900, 1000)] = 1
    ground = painted([(130, 130, 130), (205, 165, 105)][rng.integers(2)], sheet, paper(rng))
    return taken(rng, painted(ground, inked, [(25, 25, 25), (190, 25, 35)][rng.integers(2)])), inked


def dyed(rng, wax):
    indigo = np.array([25, 35, 75]) * rng.uniform(0.7, 1.5)
    cloth = painted(indigo, wax * (0.93 + 0.05 * mottle(rng, wax.shape, 30)), paper(rng))
    return taken(rng, cloth * (1 + 0.04 * mottle(rng, wax.shape, 2)[..., None]))


def among_neighbours(rng):
    wax = placed(figure(rng, 520), (900, 900))
    room = cv2.dilate(wax, disc(25)) > 0
    cloth = wax.copy()
    for angle in rng.uniform(0, 6.3) + np.array([0, 2, 4]):
        x, y = 0.5 + 0.5 * np.array([np.cos(angle), np.sin(angle)]) / max(
            np.abs([np.cos(angle), np.sin(angle)])
        )
        neighbour = placed(figure(rng, 330), wax.shape, x, y)
        if not neighbour[room].any():
            cloth = np.maximum(cloth, neighbour)
    return dyed(rng, cloth), wax


def dense_cloth(rng):
    """A roundel that fills the picture, with more wax than dye."""
    shape = built_in_motif(f"centre-{rng.integers(8)}").shape
    wax = 1 - np.asarray(proof(shape, 800), np.float32) / 255
    cut = rng.integers(40, 130)
    wax = cv2.dilate(wax, disc(2))[cut:-cut, cut:-cut]
    return dyed(rng, wax), wax


SCENES = (
    slanted,
    table_edge_in_a_corner,
    on_a_pale_table,
    page_partly_outside,
    pen_across_the_edge,
    exercise_book,
    light_pencil,
    crayon,
    dark_details,
    cut_out,
    among_neighbours,
    dense_cloth,
)

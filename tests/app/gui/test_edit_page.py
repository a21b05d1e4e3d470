import pytest
from PyQt5.QtCore import QEvent, QPoint, Qt
from PyQt5.QtGui import QKeyEvent
from PyQt5.QtTest import QTest
from PyQt5.QtWidgets import QApplication

from app.gui.commands import editing as editing_commands
from app.gui.pages.edit.adjusters import FigureTools
from app.gui.state.desk import Page
from app.gui.state.part_names import part_name
from app.gui.state.survey import survey
from patterns.compose.cloth import compose
from patterns.design import Design
from patterns.edits import Kind
from patterns.figures import figures_of
from patterns.genes import GENE_NAMED
from patterns.layouts import layout_named
from patterns.piece import Piece
from patterns.products import PRODUCTS
from tests.app.gui.editing import MEDALLION, Hands
from tests.app.gui.test_close_up import painter_held
from tests.patterns.cloths import layer_of

GENE = {name: index for index, name in enumerate(GENE_NAMED)}


@pytest.fixture
def hands(designer):
    return Hands(designer).open()


def test_a_clients_five_changes_are_made_and_kept(hands):
    """Each takes at most three clicks or drags, once the page is open."""
    person = hands.person
    assert not person.panel.isVisible()
    hands.click(hands.spot_on(hands.all("bird")[0]))
    person.click_button("Bigger")
    assert [each.scale for each in hands.all("bird")] == [1.2, 1.2]

    hands.wait().click(hands.at((0.3, 0.07)))
    person.click_button("Thinner")
    assert hands.piece.edits.border == 0.75

    butterfly = hands.all("butterfly")[0]
    hands.drag(hands.spot_on(butterfly), 30, 0)
    moved = hands.at(hands.now(butterfly).centre) - hands.at(butterfly.centre)
    assert (moved - QPoint(30, 0)).manhattanLength() <= 1

    person.click_button("All parts")
    person.click_button("Density")
    person.click(person.swatch("clear"))
    assert hands.piece.design.style.density == "clear"

    person.click_button("Words or logo…")
    person.activate()
    QTest.keyClicks(QApplication.focusWidget(), "Danzhai")
    person.press("Return")
    person.wait_until(lambda: hands.piece.edits.additions)
    assert hands.desk.grasp.figure.kind is Kind.LETTERING
    assert not hands.page.inspector.part.figure.buttons["mirror"].isEnabled()
    swatches = hands.page.inspector.part.swatches
    swatches.setAttribute(Qt.WA_UnderMouse)  # Where the dialog's button was.
    assert not swatches.in_use, "the handles would be hidden"
    swatches.setAttribute(Qt.WA_UnderMouse, False)

    made = hands.piece
    person.restart()
    kept = person.session.piece
    assert (kept.design.keys, kept.edits.digest) == (made.design.keys, made.edits.digest)


def test_copies_keep_the_symmetry_unless_one_is_to_move_alone(hands):
    first, *others = hands.all("butterfly")
    hands.drag(hands.spot_on(first), 25, 10)
    reach = [abs(complex(*each.centre) - 0.5 - 0.5j) for each in hands.all("butterfly")]
    assert max(reach) - min(reach) < 0.002
    assert hands.now(others[0]).centre != others[0].centre
    hands.person.click_button("This one")
    before = {each.id: each.centre for each in hands.all("butterfly")}
    hands.drag(hands.spot_on(first), -20, 0)
    assert [each.id for each in hands.all("butterfly") if each.centre != before[each.id]] == [
        first.id
    ]


def test_all_reaches_the_figures_that_are_no_copies(hands):
    first = hands.all("bird")[0]
    hands.click(hands.spot_on(first))
    hands.person.click_button("Duplicate")
    assert len(hands.all("bird")) == 4 and len(hands.now(first).copies) == 1
    hands.person.click_button("All 4")
    for button in hands.page.findChild(FigureTools).scopes.values():
        assert button.width() >= button.fontMetrics().horizontalAdvance(button.text())
    scales = {each.id: each.scale for each in hands.all("bird")}
    hands.person.click_button("Smaller")
    assert [round(each.scale / scales[each.id], 2) for each in hands.all("bird")] == [0.83] * 4


def test_the_handles_resize_and_turn_and_each_is_one_step_to_undo(hands):
    [sun] = hands.all("centre")
    hands.click(hands.spot_on(sun))
    middle, corner = hands.at(sun.centre), hands.handle(hands.page.cloth.box.corners[2])
    inwards = (middle - corner) / 2
    hands.drag(corner, inwards.x(), inwards.y())
    assert hands.now(sun).scale == pytest.approx(0.5, abs=0.02)
    knob = hands.handle(hands.wait().page.cloth.box.knob)
    hands.drag(knob, 80, middle.y() - knob.y() + 2)
    assert hands.now(sun).turn == -90
    hands.person.press("Ctrl+Z")
    assert hands.now(sun).turn == 0 and hands.now(sun).scale < 1
    hands.person.press("Ctrl+Z")
    assert not hands.piece.edits and hands.desk.page is Page.EDIT


def test_a_figure_snaps_to_a_centre_line_and_stays_within_reach(hands):
    [sun] = hands.all("centre")
    hands.drag(hands.spot_on(sun), 4, 60)
    x, y = hands.now(sun).centre
    assert x == 0.5 and y > 0.55
    hands.drag(hands.spot_on(sun), -2000, 0)
    assert hands.now(sun).centre[0] == 0
    assert all(
        hands.page.cloth.rect().contains(hands.handle(at)) for at in hands.page.cloth.box.corners
    )


def test_a_drag_shows_at_once_without_composing_and_esc_gives_it_up(hands):
    cloth, start = hands.page.cloth, hands.spot_on(hands.all("centre")[0])
    step, before = QPoint(90, 0), cloth.grab().toImage()
    patch = [start + QPoint(x, y) for x in range(-20, 20, 2) for y in range(-20, 20, 2)]

    def difference(image):
        pairs = ((before.pixelColor(at), image.pixelColor(at + step)) for at in patch)
        return sum(abs(old.lightness() - new.lightness()) for old, new in pairs) / len(patch)

    with painter_held(hands.person):
        hands.press(start)
        hands.move(start + step)
        assert difference(cloth.grab().toImage()) < difference(before) / 3
        hands.person.press("Esc")
        hands.release(start + step)
    assert not hands.piece.edits and hands.desk.page is Page.EDIT


def test_the_keys_do_all_that_the_handles_do(hands):
    person = hands.person
    person.press("J", "O", "B", "Q", "H")
    figure = hands.desk.grasp.figure
    assert (figure.scale, figure.turn, figure.mirrored) == (1.2, 15, True)
    assert len(hands.piece.edits.changes) == 1
    for kind in [QEvent.KeyPress, QEvent.KeyRelease] * 3:
        held = QKeyEvent(kind, Qt.Key_Down, Qt.ShiftModifier, autorep=True)
        QApplication.sendEvent(hands.page.cloth, held)
    QTest.keyRelease(hands.page.cloth, Qt.Key_Down)
    assert abs(hands.at(hands.now(figure).centre).y() - hands.at(figure.centre).y() - 60) <= 1
    person.press("Ctrl+Z")
    assert hands.now(figure).centre == figure.centre
    count = len(hands.all(figure.module))
    person.press("Ctrl+J")
    assert len(hands.all(figure.module)) == count + 1
    person.press("Del", "7", "T", "Return")
    assert len(hands.all(figure.module)) == count
    assert not person.scores and hands.desk.page is Page.EDIT


def test_a_figure_is_added_from_the_library(hands):
    hands.person.click_button("Add a figure")
    tile, option = next(iter(hands.page.inspector.shelf.tiles.items()))
    hands.person.click(tile)
    assert hands.desk.grasp.figure.addition.motif.key == option.key
    assert hands.page.inspector.heading.text() == option.name


@pytest.mark.parametrize("layout", ["square", "round", "runner"])
def test_the_border_is_dragged_thinner(designer, layout):
    designer.desk.reshape(layout)
    hands = Hands(designer).open()
    cloth = hands.page.cloth
    grip = next(each for each in cloth.survey.grips if each.inward == -1j)
    inner, outer = (cloth.screen_point(grip.at + 1j * out).toPoint() for out in (0, grip.thickness))
    hands.move((inner + outer) / 2)
    hands.drag(inner, 0, (outer - inner).y() // 2)
    assert hands.piece.edits.border == pytest.approx(0.5, abs=0.04)


def test_a_close_crop_is_slid_and_zoomed(designer):
    hands = Hands(designer).open(composition="tree", scale="close")
    designer.click_button("Slide and zoom")
    designer.click_button("Closer")
    hands.wait().drag(hands.at((0.5, 0.5)), 20, 0)
    crop, width = hands.piece.edits.crop, hands.page.cloth.cloth_rect().width()
    assert (crop.zoom, crop.slide[0] * width) == pytest.approx((1.15, 20), abs=0.1)
    assert not hands.piece.edits.changes


def test_a_figure_of_a_repeat_is_taken_hold_of_in_any_tile(designer):
    designer.desk.reshape("repeat")
    hands = Hands(designer).open()
    [sun] = hands.all("centre")
    start = hands.at((sun.centre[0] + 1, sun.centre[1] + 1))
    hands.drag(start, 30, 0)
    assert hands.now(sun).centre[0] > sun.centre[0] + 0.1
    assert hands.page.cloth.box.holds(complex(start.x() + 30, start.y()))


def test_a_change_that_would_drop_edits_asks_first(hands):
    person = hands.person
    hands.drag(hands.spot_on(hands.all("fish")[0]), 20, 0)
    edited = hands.piece
    person.edit(GENE["composition"])
    for answer in "Cancel", "Change It Anyway":
        assert hands.piece == edited
        person.click(person.swatch("banner"))
        assert "figures" in person.dialog.text()
        person.click_button(answer)
    assert hands.piece.design.style.composition == "banner"


def test_the_page_shows_the_edits_in_another_shape_and_dye(hands):
    person = hands.person
    hands.click(hands.spot_on(hands.all("bird")[0]))
    person.press("B")
    person.click_button("Dye and shape")
    dye = hands.page.inspector.dye
    QTest.keyClick(dye.picker.dyes, Qt.Key_Down)
    dye.shape.shapes.setCurrentIndex(index := dye.shape.shapes.findData("round"))
    dye.shape.shapes.activated.emit(index)
    look = hands.wait().page.cloth.painted.look
    assert (look.layout, look.finish) == ("round", person.session.finish)
    [as_large_as_has_room] = {each.scale for each in hands.all("bird")}
    assert 1.1 < as_large_as_has_room <= 1.2


def test_edit_finds_the_edits_of_a_cloth_of_the_round_again(designer):
    hands = Hands(designer)
    designer.press("R")
    hands.wait()
    designer.press("J", "B")
    edited = hands.piece
    designer.click_button("Back")
    designer.click_button("Edit this cloth")
    assert hands.piece == edited and edited.edits


def test_any_piece_can_be_handed_over_and_nothing_else_changes(designer):
    designer.press("7")
    designer.pick("File", "Make a Collection…")
    desk, hands, kept = designer.desk, Hands(designer), []
    held, step = designer.session.piece, designer.session.undoable
    piece = Piece(Design.from_code(MEDALLION), PRODUCTS["stole"].layout)
    desk.edit_piece(piece, lambda _session, each: kept.append(each), "Stole")
    assert hands.wait().page.inspector.heading.text() == "Stole"
    hands.drag(hands.spot_on(hands.all("centre")[0]), 40, 0)
    designer.press("S", "L", "Ctrl+Z", "Ctrl+Z", "Ctrl+Y")
    assert kept == [hands.piece, piece, hands.piece] and hands.piece.edits
    designer.click_button("Done")
    assert desk.page is Page.COLLECTION
    assert (designer.session.piece, designer.session.undoable) == (held, step)
    assert not designer.session.favourites


def test_only_the_parts_that_show_are_listed():
    design = Design.from_code(MEDALLION)
    assert len(survey(Piece(design)).parts) == 12
    bare = survey(Piece(design.styled(frame="none", density="clear")))
    assert not {GENE["block"], GENE["edging"], GENE["ground"]} & set(bare.parts)
    assert GENE["centre"] in bare.parts and not bare.grips
    assert "Border" not in bare.parts.values()


@pytest.mark.parametrize(
    ("composition", "layout", "part", "name"),
    [
        ("medallion", "square", "ring", "Band round the sun"),
        ("medallion", "square", "guard", "Inner edge"),
        ("medallion", "square", "block", "Corners"),
        ("medallion", "round", "block", "Rosettes in the border"),
        ("medallion", "repeat", "edging", "Narrow ring"),
        ("patchwork", "square", "guard", "Dividing bands"),
        ("pair", "square", "guard", "Winding band"),
        ("banner", "square", "ring", "Band across"),
    ],
)
def test_a_part_is_named_for_where_it_is(composition, layout, part, name):
    design = Design.from_code(MEDALLION).styled(composition=composition)
    assert part_name(design, GENE[part], layout_named(layout)) == name


def test_a_code_that_is_pasted_over_an_edited_cloth_is_shown(hands):
    hands.person.press("J", "B")
    QApplication.clipboard().setText("250000217202")
    hands.person.press("Ctrl+V")
    assert hands.piece.design.code == "250000217202"
    hands.person.press("Ctrl+Z")
    assert hands.piece.design.code == f"{MEDALLION}+edits"


def test_a_figure_that_would_be_left_in_scraps_gives_way(hands):
    bird, fish = hands.all("bird")[0], hands.all("fish")[0]
    step = hands.at(fish.centre) - hands.at(bird.centre)
    hands.drag(hands.spot_on(bird), step.x(), step.y())
    assert not hands.all("fish")
    assert "gave way" in hands.page.inspector.advice.text()
    hands.drag(hands.spot_on(bird), -step.x(), -step.y())
    assert len(hands.all("fish")) == 2


def test_less_busy_goes_a_step_at_a_time_and_moves_nothing(hands):
    def click():
        hands.person.click_button("Less busy")
        piece = hands.wait().piece
        ground = layer_of(compose(piece.design, piece.layout), "ground").placements
        return {(each.id, each.centre) for each in figures_of(piece)}, len(ground)

    hands.click(hands.spot_on(hands.all("bird")[0]))
    hands.person.click_button("Bigger")
    before = {(each.id, each.centre) for each in figures_of(hands.wait().piece)}
    thinned, sprays = click()
    assert thinned == before and hands.piece.edits.sparse
    bare, rest = click()
    assert bare == before and rest < sprays and not editing_commands.has_filler(hands.desk)
    swatches = hands.page.inspector.part.swatches.options
    assert {each.cloth.look.design.edits for each in swatches} == {hands.piece.edits}
    assert click()[0] < before and hands.all("bird")


def test_the_page_opens_with_the_clicked_figure_held(hands):
    hands.desk.turn_to(Page.CLOSE_UP, pin=GENE["bird"])
    editing_commands.edit(hands.desk)
    assert hands.wait().desk.grasp.figure.module == "bird"
    assert hands.page.inspector.part.figure.isVisible()


@pytest.mark.parametrize(
    ("motifs", "names"),
    [
        ("00", ["Fish", "Butterfly"]),
        ("25", ["Centipede dragon", "Dragonfly"]),
        ("54", ["Shrimp", "Bat"]),
    ],
)
def test_no_creature_is_called_what_it_is_not(motifs, names):
    design = Design.from_code(f"00000{motifs}00000")
    assert [part_name(design, GENE[each], "square") for each in ("fish", "butterfly")] == names


def test_no_two_figures_share_a_name():
    parts = survey(Piece(Design.from_code("344100502153-200-4221"))).parts
    assert len(set(parts.values())) == len(parts)

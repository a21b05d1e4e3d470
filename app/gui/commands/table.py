"""Every command, in its menu. On macOS, Qt reads Ctrl as Command."""

from app.gui.commands import exporting, files, rating, undoing
from app.gui.commands.command import N_, Command, Listing, Menu
from app.gui.desk import Desk, Page


def _idle(desk: Desk) -> bool:
    return not desk.busy


def _enlarged(desk: Desk) -> bool:
    return desk.page is Page.CLOSE_UP


FILE = Menu(
    N_("&File"),
    (
        Command("new", N_("&New Session"), files.new_session, ("Ctrl+N",)),
        Command("open", N_("&Open…"), files.choose_and_open, ("Ctrl+O",)),
        Listing(N_("Open &Recent"), files.recent_commands),
        Command("save_as", N_("Save &As…"), files.save_as, ("Ctrl+Shift+S", "Ctrl+S")),
        None,
        Command("export", N_("&Export This Design…"), exporting.export_subject, ("Ctrl+E",)),
        Command(
            "export_chosen",
            N_("Export the &Chosen Design…"),
            exporting.export_chosen,
            ("Ctrl+Shift+E",),
            enabled=lambda desk: desk.session.chosen is not None,
        ),
        None,
        Command("quit", N_("&Quit"), lambda window: window.close(), ("Ctrl+Q",)),
    ),
)

EDIT = Menu(
    N_("&Edit"),
    (
        Command(
            "undo",
            N_("Undo"),
            undoing.undo,
            ("Ctrl+Z",),
            enabled=lambda desk: _idle(desk) and desk.session.undoable is not None,
        ),
        Command(
            "redo",
            N_("Redo"),
            undoing.redo,
            ("Ctrl+Shift+Z", "Ctrl+Y"),
            enabled=lambda desk: _idle(desk) and desk.session.redoable is not None,
        ),
    ),
)

DESIGN = Menu(
    N_("&Design"),
    (
        Command(
            "enlarge",
            N_("&Enlarge"),
            lambda window: window.desk.turn_to(
                Page.GRID if _enlarged(window.desk) else Page.CLOSE_UP
            ),
            ("Space",),
            checked=_enlarged,
        ),
        Command(
            "choose",
            N_("&Choose as Final"),
            rating.toggle_chosen,
            ("F",),
            enabled=_idle,
            checked=lambda desk: desk.session.chosen == desk.subject.genome,
        ),
        None,
        Command("top", N_("Give &100"), rating.give_top_score, ("T",), _idle),
        Command("raise", N_("Score &Up by 5"), rating.raise_score, ("PgUp",), _idle, repeats=True),
        Command(
            "lower", N_("Score &Down by 5"), rating.lower_score, ("PgDown",), _idle, repeats=True
        ),
        Command(
            "clear",
            N_("Clear &Score"),
            rating.clear_score,
            ("Backspace", "Del"),
            enabled=lambda desk: _idle(desk) and desk.subject.position in desk.session.scores,
        ),
    ),
)

ROUND = Menu(
    N_("&Round"),
    (
        Command("next", N_("&Next Round"), rating.next_round, ("Return", "Enter"), _idle),
        Command(
            "by_hand",
            N_("Rate Another Round by &Hand"),
            lambda window: rating.next_round(window, by_hand=True),
            ("Ctrl+Return",),
            enabled=lambda desk: _idle(desk) and desk.session.surrogate_ready,
        ),
    ),
)

VIEW = Menu(
    N_("&View"),
    (
        Command(
            "grid",
            N_("&Back to the Round"),
            lambda window: window.desk.turn_to(Page.GRID),
            ("Esc",),
            enabled=lambda desk: desk.page is not Page.GRID,
        ),
        None,
        Command(
            "zoom_in",
            N_("Zoom &In"),
            lambda window: window.stage.close_up.zoom_in(),
            ("+", "=", "Ctrl++", "Ctrl+="),
            _enlarged,
            repeats=True,
        ),
        Command(
            "zoom_out",
            N_("Zoom &Out"),
            lambda window: window.stage.close_up.zoom_out(),
            ("-", "Ctrl+-"),
            _enlarged,
            repeats=True,
        ),
        Command(
            "fit",
            N_("&Whole Cloth"),
            lambda window: window.stage.close_up.cloth.fit(),
            ("Ctrl+0",),
            _enlarged,
        ),
    ),
)

MENUS = FILE, EDIT, DESIGN, ROUND, VIEW

OFFERS = (
    Command("carry_on", N_("Carry On"), lambda window: window.desk.notify("")),
    Command("skip", N_("Go On Without Them"), lambda window: window.desk.ask(), enabled=_idle),
    Command(
        "skip_by_hand",
        N_("Go On Without Them"),
        lambda window: window.desk.ask(by_hand=True),
        enabled=_idle,
    ),
)
"""Commands that only a notice offers."""

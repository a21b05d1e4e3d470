"""Every command, in its menu. On macOS, Qt reads Ctrl as Command."""

from functools import partial

from app.gui.cloth.zoom import MOST_ZOOM, ZOOM_STEP
from app.gui.commands import (
    about,
    exporting,
    files,
    keeping,
    languages,
    rating,
    saving,
    steering,
    undoing,
)
from app.gui.commands.command import Command, InWindow, Menu
from app.gui.state.desk import Desk, Page
from app.session import ANIMALS
from surrogate.words import N_


def _idle(desk: Desk) -> bool:
    return not desk.busy


def _showing_designs(desk: Desk) -> bool:
    return desk.subject_in_view


def _rating(desk: Desk) -> bool:
    """Return whether the rounds may change, which they must not behind a collection's page."""
    return _idle(desk) and desk.page is not Page.COLLECTION


def _selected(desk: Desk) -> bool:
    return _idle(desk) and _showing_designs(desk)


def _pointing(desk: Desk) -> bool:
    return _selected(desk) and steering.markable(desk) is not None


def _enlarged(desk: Desk) -> bool:
    return desk.page is Page.CLOSE_UP


FILE = Menu(
    N_("&File"),
    (
        Command("new", N_("&New Session…"), InWindow(files.set_up_session), ("Ctrl+N",)),
        Command(
            "new_with_taste",
            N_("New, &Keeping My Taste…"),
            InWindow(files.set_up_with_taste),
            ("Ctrl+Shift+N",),
            enabled=lambda desk: (
                bool(desk.session.ratings or desk.session.exclusions) and not desk.unsaved
            ),
        ),
        Command("open", N_("&Open…"), InWindow(files.choose_and_open), ("Ctrl+O",)),
        Command("recent", N_("Open &Recent…"), InWindow(files.show_gallery), ("Ctrl+Shift+O",)),
        Command("save_as", N_("Save &As…"), InWindow(saving.save_as), ("Ctrl+Shift+S", "Ctrl+S")),
        None,
        Command(
            "import", N_("&Import Drawings…"), InWindow(files.import_own_drawings), ("Ctrl+I",)
        ),
        None,
        Command(
            "export",
            N_("&Export This Design…"),
            InWindow(exporting.export_subject),
            ("Ctrl+E",),
            enabled=_showing_designs,
        ),
        Command(
            "export_chosen",
            N_("Export &Your Design…"),
            InWindow(exporting.export_chosen),
            ("Ctrl+Shift+E",),
            enabled=lambda desk: desk.session.holds_piece,
        ),
        Command(
            "export_favourites",
            N_("Export All &Favourites…"),
            InWindow(exporting.export_favourites),
            enabled=lambda desk: bool(desk.session.favourites),
        ),
        Command(
            "collection",
            N_("Make a Co&llection…"),
            keeping.make_collection,
            enabled=lambda desk: _idle(desk) and desk.session.best is not None,
        ),
        None,
        Command("quit", N_("&Quit"), InWindow(lambda window: window.close()), ("Ctrl+Q",)),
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
            enabled=undoing.can_undo,
            wording=undoing.undo_label,
        ),
        Command(
            "redo",
            N_("Redo"),
            undoing.redo,
            ("Ctrl+Shift+Z", "Ctrl+Y"),
            enabled=undoing.can_redo,
            wording=undoing.redo_label,
        ),
        None,
        Command(
            "copy_code", N_("&Copy Design Code"), keeping.copy_code, ("Ctrl+C",), _showing_designs
        ),
        Command(
            "copy_picture",
            N_("Copy P&icture"),
            keeping.copy_picture,
            ("Ctrl+Shift+C",),
            enabled=_showing_designs,
        ),
        Command("paste", N_("&Paste Design Code"), keeping.paste_code, ("Ctrl+V",), _idle),
    ),
)

DESIGN = Menu(
    N_("&Design"),
    (
        Command(
            "enlarge",
            N_("&Enlarge"),
            partial(Desk.toggle_page, page=Page.CLOSE_UP),
            ("Space",),
            enabled=_showing_designs,
            checked=_enlarged,
        ),
        Command("refine", N_("&Refine"), steering.refine, ("R",), _showing_designs),
        Command("polish", N_("&Polish the Details"), steering.polish, ("P",), _idle),
        Command(
            "skip_question",
            N_("S&kip This Question"),
            lambda desk: desk.answer(None),
            ("N",),
            enabled=steering.has_question,
        ),
        Command("more", N_("&More Like This"), steering.more_like_this, ("M",), _selected),
        None,
        Command(
            "star",
            N_("&Star as a Favourite"),
            keeping.toggle_star,
            ("S",),
            enabled=_selected,
            checked=lambda desk: desk.session.is_starred(desk.piece),
        ),
        Command(
            "choose",
            N_("Choose as &Final"),
            keeping.toggle_chosen,
            ("F",),
            enabled=_selected,
            checked=lambda desk: desk.is_chosen(desk.subject),
        ),
        None,
        Command(
            "confirm",
            N_("&Confirm Laran’s Guess"),
            rating.toggle_confirmed,
            ("C",),
            enabled=lambda desk: (
                _selected(desk) and desk.scorecard.prediction(desk.subject) is not None
            ),
            checked=lambda desk: rating.is_confirmed(desk, desk.subject),
        ),
        Command(
            "unsure",
            N_("&Not Sure"),
            rating.toggle_unsure,
            ("U", "?"),
            enabled=_selected,
            checked=lambda desk: desk.unsure(desk.subject),
        ),
        Command("top", N_("Give &100"), rating.give_top_score, ("T",), _selected),
        Command("raise", N_("Score &Up by 5"), rating.raise_score, ("PgUp",), _selected),
        Command("lower", N_("Score &Down by 5"), rating.lower_score, ("PgDown",), _selected),
        Command(
            "clear",
            N_("C&lear Score"),
            rating.clear_score,
            ("Backspace", "Del"),
            enabled=lambda desk: _selected(desk) and desk.subject.position in desk.session.scores,
        ),
    ),
)

MOTIF = Menu(
    N_("&Motif"),
    (
        Command(
            "next_part",
            N_("Point at the &Next Part"),
            partial(steering.point_onward, step=1),
            ("]", "."),
            enabled=_showing_designs,
            repeats=True,
        ),
        Command(
            "previous_part",
            N_("Point at the &Previous Part"),
            partial(steering.point_onward, step=-1),
            ("[", ","),
            enabled=_showing_designs,
            repeats=True,
        ),
        None,
        Command(
            "like",
            N_("&Like"),
            partial(steering.toggle_mark, liked=True),
            ("L",),
            enabled=_pointing,
            checked=partial(steering.is_marked, liked=True),
        ),
        Command(
            "dislike",
            N_("&Dislike"),
            partial(steering.toggle_mark, liked=False),
            ("D",),
            enabled=_pointing,
            checked=partial(steering.is_marked, liked=False),
        ),
        Command("lock", N_("Loc&k"), steering.toggle_lock, ("K",), _pointing, steering.is_locked),
        Command("never", N_("Ne&ver"), steering.toggle_never, ("X",), _pointing, steering.is_never),
        None,
        Command(
            "never_animals",
            N_("Never &Animals"),
            steering.toggle_never_animals,
            enabled=_rating,
            checked=lambda desk: ANIMALS in desk.session.exclusions,
        ),
        Command(
            "adjust",
            N_("Ad&just Drawing…"),
            InWindow(files.adjust_own_drawing),
            enabled=files.is_own_drawing,
        ),
    ),
)

ROUND = Menu(
    N_("&Round"),
    (
        Command("next", N_("&Next Round"), rating.next_round, ("Return", "Enter"), _rating),
        Command(
            "by_hand",
            N_("Next Round, Without &Guesses"),
            partial(rating.next_round, by_hand=True),
            ("Ctrl+Return",),
            enabled=lambda desk: _idle(desk) and desk.session.surrogate_ready,
        ),
        None,
        Command(
            "earlier",
            N_("Go to the &Earlier Round"),
            partial(undoing.go_along, step=-1),
            ("Ctrl+Up",),
            enabled=lambda desk: _idle(desk) and desk.session.visit.id > 0,
        ),
        Command(
            "later",
            N_("Go to the &Later Round"),
            partial(undoing.go_along, step=1),
            ("Ctrl+Down",),
            enabled=lambda desk: (
                _idle(desk) and desk.session.visit.id < len(desk.session.visits) - 1
            ),
        ),
    ),
)

VIEW = Menu(
    N_("&View"),
    (
        Command(
            "back",
            N_("&Back"),
            Desk.go_back,
            ("Esc",),
            enabled=lambda desk: desk.page is not Page.GRID or desk.pinned is not None,
        ),
        Command(
            "compare",
            N_("&Compare Favourites"),
            partial(Desk.toggle_page, page=Page.COMPARE),
            ("Ctrl+K",),
            enabled=lambda desk: len(desk.session.starred) > 1,
            checked=lambda desk: desk.page is Page.COMPARE,
        ),
        Command(
            "taste",
            N_("Your &Taste"),
            partial(Desk.toggle_page, page=Page.TASTE),
            ("Ctrl+L",),
            checked=lambda desk: desk.page is Page.TASTE,
        ),
        Command(
            "method",
            N_("The &Method at Work"),
            partial(Desk.toggle_page, page=Page.METHOD),
            ("Ctrl+Shift+L",),
            checked=lambda desk: desk.page is Page.METHOD,
        ),
        None,
        Command(
            "dye",
            N_("&Dye and Layout"),
            Desk.toggle_dyeing,
            ("Ctrl+D",),
            checked=lambda desk: desk.dyeing,
        ),
        Command(
            "tiling",
            N_("Show &Repeats 3 × 3"),
            Desk.toggle_tiling,
            ("Ctrl+R",),
            enabled=lambda desk: desk.piece.layout.wraps_y,
            checked=lambda desk: desk.tiling,
        ),
        None,
        Command(
            "zoom_in",
            N_("Zoom &In"),
            lambda desk: desk.zoom_asked.emit(ZOOM_STEP),
            ("+", "=", "Ctrl++", "Ctrl+="),
            enabled=_enlarged,
            repeats=True,
        ),
        Command(
            "zoom_out",
            N_("Zoom &Out"),
            lambda desk: desk.zoom_asked.emit(1 / ZOOM_STEP),
            ("-", "Ctrl+-"),
            enabled=_enlarged,
            repeats=True,
        ),
        Command(
            "fit",
            N_("&Whole Cloth"),
            lambda desk: desk.zoom_asked.emit(1 / MOST_ZOOM),
            ("Ctrl+0",),
            enabled=_enlarged,
        ),
        None,
        Menu(N_("Lan&guage 语言"), languages.language_commands()),
    ),
)

HELP = Menu(
    N_("&Help"),
    (
        Command("keys", N_("&Keys"), InWindow(about.show_keys), ("F1",)),
        Command("hint", N_("First &Steps"), Desk.toggle_hint, checked=lambda desk: desk.hinting),
        Command("about", N_("&About Laran"), InWindow(about.show_about)),
    ),
)

MENUS = FILE, EDIT, DESIGN, MOTIF, ROUND, VIEW, HELP

OFFERS = (
    Command("got_it", N_("Got it"), Desk.toggle_hint),
    Command("carry_on", N_("Carry on"), lambda desk: desk.notify("")),
    Command("show_folder", N_("Show the folder"), exporting.show_folder),
    Command("worse", N_("Count them as worse"), rating.count_as_worse, enabled=_idle),
    Command(
        "worse_by_hand",
        N_("Count them as worse"),
        partial(rating.count_as_worse, by_hand=True),
        enabled=_idle,
    ),
    Command("skip", N_("Go on without them"), Desk.ask, enabled=_idle),
    Command(
        "skip_by_hand",
        N_("Go on without them"),
        lambda desk: desk.ask(by_hand=True),
        enabled=_idle,
    ),
)
"""Commands that only a notice or the panel offers."""

"""Every command, in its menu. On macOS, Qt reads Ctrl as Command."""

from functools import partial

from app.gui.cloth.zoom import MOST_ZOOM, ZOOM_STEP
from app.gui.commands import (
    about,
    editing,
    exporting,
    files,
    keeping,
    languages,
    lettering,
    own_library,
    rating,
    saving,
    steering,
    undoing,
)
from app.gui.commands.command import Command, InWindow, Menu
from app.gui.state.desk import Desk, Page
from app.gui.state.editing import Scope
from app.session import ANIMALS
from surrogate.words import N_


def _idle(desk: Desk) -> bool:
    return not desk.busy


def _showing_designs(desk: Desk) -> bool:
    return desk.subject_in_view


def _rating(desk: Desk) -> bool:
    """Return whether the rounds may change, which they must not behind a collection or an edit."""
    return _idle(desk) and desk.page not in (Page.COLLECTION, Page.EDIT)


def _scoring(desk: Desk) -> bool:
    return _rating(desk) and _showing_designs(desk)


def _own(desk: Desk) -> bool:
    """Return whether the window is free of a piece that was handed over to be edited."""
    return desk.borrowed is None


def _selected(desk: Desk) -> bool:
    return _idle(desk) and _showing_designs(desk)


def _pointing(desk: Desk) -> bool:
    return _selected(desk) and steering.markable(desk) is not None


def _enlarged(desk: Desk) -> bool:
    return desk.page.shows_one_cloth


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
        Command("import_folder", N_("Import a Fol&der…"), InWindow(own_library.choose_folder)),
        Command(
            "import_library",
            N_("Import a Li&brary File…"),
            InWindow(own_library.choose_library_file),
        ),
        Command("library", N_("Yo&ur Library…"), InWindow(own_library.show_library)),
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
            enabled=lambda desk: (
                _idle(desk) and _own(desk) and bool(desk.page is Page.EDIT or desk.session.best)
            ),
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
        Command(
            "paste",
            N_("&Paste Code or Picture"),
            InWindow(files.paste),
            ("Ctrl+V",),
            enabled=lambda desk: _idle(desk) and _own(desk),
        ),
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
            checked=lambda desk: desk.page is Page.CLOSE_UP,
        ),
        Command("edit", N_("Ed&it This Cloth"), editing.edit, ("E", "R"), _showing_designs),
        Command(
            "what_else",
            N_("&What Else Is Worth a Look?"),
            editing.ask_what_else,
            ("P",),
            enabled=lambda desk: _idle(desk) and _own(desk),
        ),
        Command(
            "skip_question",
            N_("S&kip This Question"),
            lambda desk: desk.answer(None),
            ("N",),
            enabled=editing.has_question,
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
                _scoring(desk) and desk.scorecard.prediction(desk.subject) is not None
            ),
            checked=lambda desk: rating.is_confirmed(desk, desk.subject),
        ),
        Command(
            "unsure",
            N_("&Not Sure"),
            rating.toggle_unsure,
            ("U", "?"),
            enabled=_scoring,
            checked=lambda desk: desk.unsure(desk.subject),
        ),
        Command("top", N_("Give &100"), rating.give_top_score, ("T",), _scoring),
        Command("raise", N_("Score &Up by 5"), rating.raise_score, ("PgUp",), _scoring),
        Command("lower", N_("Score &Down by 5"), rating.lower_score, ("PgDown",), _scoring),
        Command(
            "clear",
            N_("C&lear Score"),
            rating.clear_score,
            ("Backspace", "Del"),
            enabled=lambda desk: _scoring(desk) and desk.subject.position in desk.session.scores,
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
            enabled=lambda desk: _showing_designs(desk) or not _own(desk),
            repeats=True,
        ),
        Command(
            "previous_part",
            N_("Point at the &Previous Part"),
            partial(steering.point_onward, step=-1),
            ("[", ","),
            enabled=lambda desk: _showing_designs(desk) or not _own(desk),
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
            enabled=lambda desk: _rating(desk) or _selected(desk),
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

FIGURE = Menu(
    N_("Fi&gure"),
    (
        Command(
            "words",
            N_("&Words or Logo…"),
            InWindow(lettering.add_words),
            ("W",),
            editing.is_editing,
        ),
        Command(
            "add_figure",
            N_("&Add a Figure"),
            Desk.toggle_adding,
            ("A",),
            enabled=editing.is_editing,
            checked=lambda desk: desk.selection.adding,
        ),
        None,
        Command(
            "next_figure",
            N_("Select the &Next Figure"),
            partial(editing.select_onward, step=1),
            ("J",),
            enabled=editing.is_editing,
            repeats=True,
        ),
        Command(
            "previous_figure",
            N_("Select the &Previous Figure"),
            partial(editing.select_onward, step=-1),
            ("Shift+J",),
            enabled=editing.is_editing,
            repeats=True,
        ),
        Command(
            "alone",
            N_("This &One Alone"),
            editing.toggle_alone,
            ("O",),
            enabled=editing.has_figure,
            checked=lambda desk: desk.selection.scope is Scope.ALONE,
        ),
        None,
        *(
            Command(name, label, partial(change, steps=steps), (key,), editing.has_figure)
            for name, label, change, steps, key in (
                ("bigger", N_("&Bigger"), editing.resize, 1, "B"),
                ("smaller", N_("&Smaller"), editing.resize, -1, "Shift+B"),
                ("turn_right", N_("Turn &Right"), editing.turn, -1, "Q"),
                ("turn_left", N_("Turn &Left"), editing.turn, 1, "Shift+Q"),
            )
        ),
        Command("mirror", N_("&Mirror"), editing.mirror, ("H",), editing.can_mirror),
        Command("duplicate", N_("D&uplicate"), editing.duplicate, ("Ctrl+J",), editing.has_figure),
        Command("delete", N_("&Delete"), editing.delete, ("Del", "Backspace"), editing.has_figure),
        None,
        Command(
            "remove_edits",
            N_("Remove All &Edits"),
            editing.remove_edits,
            enabled=lambda desk: editing.is_editing(desk) and bool(desk.piece.edits),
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
            enabled=lambda desk: _rating(desk) and desk.session.surrogate_ready,
        ),
        Command(
            "different",
            N_("Something Quite &Different"),
            rating.something_different,
            enabled=_rating,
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
            enabled=_own,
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
        Command("report", N_("Copy Details for a &Bug Report"), about.copy_report),
        Command("about", N_("&About Laran"), InWindow(about.show_about)),
    ),
)

MENUS = FILE, EDIT, DESIGN, MOTIF, FIGURE, ROUND, VIEW, HELP

OFFERS = (
    Command("edit_in_hand", N_("Edit"), editing.edit_in_hand),
    Command("retype", N_("Retype…"), InWindow(lettering.retype), enabled=editing.has_words),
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

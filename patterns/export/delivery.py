"""Writes a whole collection into a folder: its print files, its board, and the board's picture."""

from contextlib import suppress
from dataclasses import astuple, replace
from itertools import count, takewhile
from pathlib import Path

from patterns.design import gives_the_cloth
from patterns.export import export
from patterns.export.documents.board import Board
from patterns.export.documents.pictures import write_jpeg_of
from patterns.export.leftovers import Leftover, leftovers_in, move_aside
from patterns.export.lineup import Lineup
from patterns.export.naming import BOARD, BOARD_PAGES, EARLIER
from patterns.export.order import Format
from patterns.export.page import PrintedPage
from patterns.export.warnings import product_warnings
from patterns.export.weight import Fit, at_setting
from patterns.system.atomic import check_writable, replacing
from patterns.system.language import _, ngettext, prose
from patterns.system.presence import exists, is_folder
from patterns.system.progress import Progress, between, unwatched

BOARD_SHARE = 0.1
MOST_NAMED = 3


class Delivery:
    """The files of one export of a collection. Raises InputError if any cannot be made."""

    def __init__(
        self,
        lineup: Lineup,
        folder: Path,
        format: Format | None,
        dpi: int,
        *,
        flat: bool = False,
        bare_cloth: bool = False,
        for_cutter: bool = False,
    ) -> None:
        """Plan the files: with no `format`, the board alone. `flat` gives them no texture."""
        self._lineup, self.folder = lineup, folder
        printed = replace(lineup, finish=replace(lineup.finish, flat=True)) if flat else lineup
        self.files = printed.print_files(
            folder, format, dpi, bare_cloth=bare_cloth, for_cutter=for_cutter
        )
        self._board, self._picture = folder / f"{BOARD.local}.pdf", folder / f"{BOARD.local}.jpg"
        self._pages = folder / BOARD_PAGES.local
        self.paths = [self._board, self._picture, *(file.path for file in self.files)]
        self.complete: list[Path] = []
        self._moved: list[Path] = []
        self._left: list[Path] = []

    def lower_to(self, fit: Fit) -> None:
        """Give each file the finest resolution at which it fits an upload."""
        pairs = zip(self.files, fit.dpis, strict=True)
        self.files = [at_setting(file, fit.format, dpi) for file, dpi in pairs]

    def check_folder(self) -> None:
        """Raise OSError if the files could not be written in the folder."""
        if exists(self.folder) and not is_folder(self.folder):
            message = _("“{path}” is a file. A collection needs a folder.")
            raise NotADirectoryError(message.format(path=self.folder))
        for path in self.paths if exists(self.folder) else [self.folder]:
            check_writable(path)
        if exists(self._pages):
            check_writable(self._pages / "page-1.jpg")

    def write(self, progress: Progress = unwatched) -> list[Path]:
        """Write the board, move other designs' print files aside, and write the print files."""
        self.check_folder()
        self._write_board(between(progress, 0, BOARD_SHARE))
        self._sort_leftovers()
        export(self.files, between(progress, BOARD_SHARE, 1), self.complete.append)
        return self.paths

    def _write_board(self, progress: Progress) -> None:
        from patterns.export.formats.pdf import write_pdf  # pypdf would slow the launch.

        board = Board(self._lineup, between(progress, 0, 0.8))
        self.folder.mkdir(exist_ok=True)
        pages = board.pages()
        with replacing(self._board) as file:
            write_pdf(file, pages, board.title, between(progress, 0.8, 0.9))
        self.complete.append(self._board)
        self._write_pages(pages, between(progress, 0.9, 1))
        with replacing(self._picture) as file:
            write_jpeg_of(file, board.picture())
        self.complete.append(self._picture)

    def _write_pages(self, pages: list[PrintedPage], progress: Progress) -> None:
        """Write a picture of each page, and move aside the last pages of a longer board."""
        self._pages.mkdir(exist_ok=True)
        for number, page in enumerate(pages, 1):
            with replacing(self._pages / f"page-{number}.jpg") as file:
                write_jpeg_of(file, page)
            progress(number / len(pages))
        later = (self._pages / f"page-{number}.jpg" for number in count(len(pages) + 1))
        for path in takewhile(exists, later):
            move_aside(path)

    def _sort_leftovers(self) -> None:
        for leftover in leftovers_in(self.folder, self.paths):
            named_among = self._left
            if not self._is_of_this_design(leftover):
                with suppress(OSError):  # One that cannot be moved is named among those left.
                    move_aside(leftover.path)
                    named_among = self._moved
            named_among.append(leftover.path)
        # A board from an export in the other language was not replaced, and may be out of date.
        boards = (self.folder / f"{name}.pdf" for name in astuple(BOARD))
        self._left += [path for path in boards if path != self._board and exists(path)]

    def _is_of_this_design(self, leftover: Leftover) -> bool:
        """Return whether its code proves it so. No code does for own drawings or edits."""
        articles = [*self._lineup.articles, *self._lineup.ticked]
        alike = [each for each in articles if each.product.name == leftover.product_name]
        codes = {each.design.code for each in alike or articles}
        return leftover.code in codes and gives_the_cloth(leftover.code)

    def leftover_notes(self) -> list[str]:
        """Return sentences that name the earlier exports' files: those moved, and those left."""
        moved = _("Print files of an earlier export were moved to the folder “{folder}”: {names}.")
        left = _("The folder also holds print files of an earlier export: {names}.")
        unreplaced = [file.path for file in self.files if file.path not in self.complete]
        kept = [*self._left, *filter(Path.exists, unreplaced)]
        return [
            message.format(folder=EARLIER.local, names=_listed(paths))
            for message, paths in ((moved, self._moved), (left, kept))
            if paths
        ]

    def warnings(self) -> list[str]:
        return product_warnings(self._lineup) if self.files else []

    def account(self) -> str:
        """Return which files are complete and which are older, for when the writing has stopped."""
        if not self.complete:
            return _("No file was written.")
        message = ngettext(
            "{count} of {total} files is complete: {names}.",
            "{count} of {total} files are complete: {names}.",
            len(self.complete),
        )
        names = ", ".join(path.name for path in self.complete)
        complete = message.format(count=len(self.complete), total=len(self.paths), names=names)
        return prose(complete, *self.leftover_notes())


def _listed(paths: list[Path]) -> str:
    names = ", ".join(path.name for path in paths[:MOST_NAMED])
    if len(paths) <= MOST_NAMED:
        return names
    return _("{names} and {count} more").format(names=names, count=len(paths) - MOST_NAMED)

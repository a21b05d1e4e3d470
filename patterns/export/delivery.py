"""Writes a whole collection into a folder: its print files, its board, and the board's picture."""

from dataclasses import replace
from pathlib import Path

from patterns.compose.cloth import compose
from patterns.export import export
from patterns.export.documents.board import Board
from patterns.export.lines import thin_line_warning
from patterns.export.lineup import Lineup
from patterns.export.order import Format, Order
from patterns.export.presets import Preset
from patterns.system.atomic import check_writable, replacing
from patterns.system.language import _, ngettext
from patterns.system.progress import Progress, between, unwatched

BOARD, PICTURE = "board.pdf", "board.jpg"
BOARD_SHARE = 0.1


class Delivery:
    """Raises InputError if any of its files cannot be made. Nothing is written until `write`."""

    def __init__(
        self, lineup: Lineup, folder: Path, format: Format | None, dpi: int, *, flat: bool = False
    ) -> None:
        """With no `format`, it is the board alone. `flat` leaves the texture out of print files."""
        self._lineup, self.folder = lineup, folder
        printed = replace(lineup, finish=replace(lineup.finish, flat=True)) if flat else lineup
        self.files = printed.print_files(folder, format, dpi)
        self.paths = [folder / BOARD, folder / PICTURE, *(file.path for file in self.files)]
        self.complete: list[Path] = []

    def check_folder(self) -> None:
        """Raises OSError if the files could not be written there."""
        if self.folder.exists() and not self.folder.is_dir():
            message = _("“{path}” is a file. A collection needs a folder.")
            raise NotADirectoryError(message.format(path=self.folder))
        for path in self.paths if self.folder.exists() else [self.folder]:
            check_writable(path)

    def write(self, progress: Progress = unwatched) -> list[Path]:
        """The board comes first: it is quick, and the client is waiting for it."""
        self.check_folder()
        self.folder.mkdir(exist_ok=True)
        self._write_board(between(progress, 0, BOARD_SHARE))
        export(self.files, between(progress, BOARD_SHARE, 1), self.complete.append)
        return self.paths

    def _write_board(self, progress: Progress) -> None:
        from patterns.export.formats.pdf import write_pdf  # pypdf would slow the launch.

        board = Board(self._lineup, between(progress, 0, 0.8))
        with replacing(self.folder / BOARD) as file:
            write_pdf(file, board.pages(), board.title, between(progress, 0.8, 0.9))
        self.complete.append(self.folder / BOARD)
        progress(0.9)
        with replacing(self.folder / PICTURE) as file:
            board.write_picture(file)
        self.complete.append(self.folder / PICTURE)

    def warnings(self) -> list[str]:
        """Of lines that are too fine to print, at a size that the person gave."""
        message, found = _("{product}: {cause}"), []
        for product, design, layout in self._lineup.ticked if self.files else ():
            order = Order(Preset.of(product).size, layout=layout)
            if thin := thin_line_warning(compose(design, layout), order):
                found.append(message.format(product=product.title.local, cause=thin))
        return found

    def account(self) -> str:
        """Which files are complete, for when the writing has stopped short."""
        if not self.complete:
            return _("No file was written.")
        message = ngettext(
            "{count} of {total} files is complete: {names}.",
            "{count} of {total} files are complete: {names}.",
            len(self.complete),
        )
        names = ", ".join(path.name for path in self.complete)
        return message.format(count=len(self.complete), total=len(self.paths), names=names)

"""Takes the docs' pictures of the window, on a screen of at least 1500 × 980, such as Xvfb."""

import argparse
import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from PIL import Image
from PyQt5.QtTest import QTest
from PyQt5.QtWidgets import QApplication, QWidget

from app.folders import home
from app.gui.commands import editing, keeping
from app.gui.dialogs.importing.dialog import import_drawings
from app.gui.language import ENGLISH
from app.gui.launch import create_application, open_window
from app.gui.state import sessions
from app.gui.state.preferences import preferences
from app.gui.window import MainWindow
from app.locale import CHINESE
from app.session import Session
from benchmarks.window.driving import wait, wait_for_cloths
from patterns.design import Design
from patterns.modules import MODULE_NAMED

TREE, EMBLEM = "250000217202-121", "250000217202-801"
MOTH = Path("tests/patterns/importing/hard/fine-cuts-filled--red-papercut-moth.jpg")
STILL_MS = 4000
"""A window that has not changed for so long has painted all its cloths."""


@contextmanager
def shown(session: Session, size: tuple[int, int], language: str = ENGLISH) -> Iterator[MainWindow]:
    session.close()
    preferences().setValue("language", language)
    window = open_window(session.path)
    window.showNormal()
    window.setGeometry(0, 0, *size)
    window.activateWindow()
    wait_for_cloths(window)
    yield window
    window.close()


def save(widget: QWidget, path: Path) -> None:
    """Save a picture of a widget, once it has stopped changing."""
    earlier = None
    while (image := widget.grab().toImage()) != earlier:
        earlier = image
        wait(STILL_MS)
    image.save(str(whole := home() / "picture.png"))
    picture = Image.open(whole).convert("RGB")
    if path.suffix == ".png":
        picture = picture.quantize(256, Image.Quantize.MAXCOVERAGE, kmeans=1)
    picture.save(path, quality=80, optimize=True)


def first_round(path: Path, seed: int, language: str) -> None:
    with shown(sessions.new_session(seed=seed), (1500, 980), language) as window:
        for key in "7496":
            QTest.keyClick(QApplication.focusWidget(), key)
        save(window, path)


def pages(folder: Path) -> None:
    session = sessions.new_session(seed=0)
    session.choose(session.bring_in(Design.from_code(TREE)))
    bird = next(each for each in session.figures() if each.module == "bird")
    session.edit(bird.id, scale=1.1, copies=True)
    with shown(session, (1366, 750)) as window:
        editing.edit_in_hand(window.desk)
        window.desk.select_figure(bird.id)
        save(window, folder / "edit.png")
        keeping.make_collection(window.desk)
        save(window, folder / "collection.jpg")
        moth = Path(shutil.copy(MOTH, home() / "Papercut moth.jpg"))
        dialog = import_drawings(
            window, [moth], MODULE_NAMED["butterfly"], Design.from_code(EMBLEM)
        )
        save(dialog, folder / "import.png")
        dialog.reject()


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.screenshots", description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--seed", type=int, default=5, help="of the round that is pictured")
    arguments = parser.parse_args()
    arguments.folder.mkdir(parents=True, exist_ok=True)
    with TemporaryDirectory() as data:
        os.environ["LARAN_HOME"] = data
        _application = create_application()
        first_round(arguments.folder / "window.png", arguments.seed, ENGLISH)
        first_round(arguments.folder / "window.zh.png", arguments.seed, CHINESE)
        pages(arguments.folder)


if __name__ == "__main__":
    main()

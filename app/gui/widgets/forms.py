"""Small parts of forms."""

from collections.abc import Mapping
from typing import TypeVar

from PyQt5.QtWidgets import QComboBox, QHBoxLayout, QWidget

Name = TypeVar("Name", bound=str)


def choice(titles: Mapping[Name, str]) -> QComboBox:
    """Each entry's data is its name."""
    box = QComboBox()
    for name, title in titles.items():
        box.addItem(title, str(name))
    return box


def select(box: QComboBox, name: str) -> None:
    box.setCurrentIndex(max(0, box.findData(str(name))))


def side_by_side(*fields: QWidget) -> QWidget:
    row = QWidget()
    line = QHBoxLayout(row)
    line.setContentsMargins(0, 0, 0, 0)
    for field in fields:
        line.addWidget(field)
    return row

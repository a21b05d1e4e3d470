"""`laran --add-to-menu`: a Linux desktop's menu entry and icon, in the person's own folders."""

import re
import sys
from pathlib import Path

from platformdirs import user_data_path

from patterns.errors import InputError
from patterns.system.atomic import replacing

_ICON = Path(__file__).parents[1] / "gui" / "icon.svg"


def add_to_menu() -> Path:
    """Write the entry, which starts this very installation, and return its path."""
    if sys.platform != "linux":
        raise InputError("--add-to-menu is for Linux. The Windows installer makes a shortcut.")
    icon = user_data_path() / "icons" / "hicolor" / "scalable" / "apps" / "laran.svg"
    entry = user_data_path() / "applications" / "laran.desktop"
    lines = (
        "[Desktop Entry]",
        "Type=Application",
        "Name=Laran",
        "Name[zh_CN]=Laran 蜡染",
        f"Exec={_quoted(sys.executable)} -P -m app %f",
        "Icon=laran",
        "Categories=Graphics;",
        "StartupWMClass=laran\n",
    )
    for path, content in (icon, _ICON.read_bytes()), (entry, "\n".join(lines).encode()):
        path.parent.mkdir(parents=True, exist_ok=True)
        with replacing(path) as file:
            file.write(content)
    return entry


def _quoted(argument: str) -> str:
    """Quote it for an `Exec` line, which is unescaped once as a value and once as a command."""
    escaped = re.sub(r'(["`$\\])', r"\\\1", argument)
    return '"' + escaped.replace("\\", "\\\\").replace("%", "%%") + '"'

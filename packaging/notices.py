"""Gathers the licences of everything that the Windows bundle ships."""

import json
import re
import sys
from importlib.metadata import distributions
from pathlib import Path

_LICENCE = re.compile(r"licen[cs]e|copying|notice", re.IGNORECASE)
_NOT_SHIPPED = {"pip", "setuptools", "wheel", "packaging", "tk", "tzdata", "ucrt", "vc", "vcomp14"}
"""These come with conda's Python, and stay behind."""
_WITHOUT_A_FILE = {
    "libsqlite": "SQLite is in the public domain.",
    "PyQt5": "Copyright Riverbank Computing Limited. GNU GPL, version 3: see LICENSE.txt.",
}
_ALSO_INSIDE = {
    "freetype-py": "Its DLL holds FreeType, copyright The FreeType Project (www.freetype.org),"
    " and HarfBuzz. Their licences stand below, among Pillow's.",
}
"""What a wheel holds and its own licence leaves out."""


def third_party_notices(site: Path, python: Path) -> str:
    """Return the licences of the wheels in `site` and of the conda packages in `python`."""
    found: dict[str, list[Path]] = {}
    # The two launchers are distlib's.
    for wheel in *distributions(path=[str(site)]), *distributions(name="distlib"):
        paths = [
            Path(str(file.locate())) for file in wheel.files or () if _LICENCE.search(str(file))
        ]
        found[f"{wheel.name} {wheel.version}"] = paths
    for record in python.glob("conda-meta/*.json"):
        package = json.loads(record.read_text("utf-8"))
        if package["name"] not in _NOT_SHIPPED:
            folder = Path(package["extracted_package_dir"], "info", "licenses")
            found[f"{package['name']} {package['version']}"] = sorted(folder.rglob("*"))
    return "".join(_section(name, found[name]) for name in sorted(found, key=str.lower))


def _section(name: str, paths: list[Path]) -> str:
    contents = [path.read_bytes() for path in paths if path.is_file() and path.suffix != ".py"]
    texts = [
        each.decode("utf-8", "replace").replace("\r", "") for each in contents if b"\0" not in each
    ]
    package = name.split()[0]
    if not texts:
        texts = [_WITHOUT_A_FILE.get(package) or sys.exit(f"laran: {name} has no licence to ship.")]
    if package in _ALSO_INSIDE:
        texts.append(_ALSO_INSIDE[package])
    return "\n\n".join([f"{'=' * 78}\n{name}", *dict.fromkeys(texts), ""])

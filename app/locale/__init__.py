"""The translations of all three packages. `python -m app.locale` brings them up to date."""

from pathlib import Path

FOLDER = Path(__file__).parent
CHINESE = "zh_CN"
SOURCE = FOLDER / CHINESE / "LC_MESSAGES" / "laran.po"
COMPILED = SOURCE.with_suffix(".mo")

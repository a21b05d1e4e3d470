"""The translations of all three packages. `python -m app.locale` brings them up to date."""

from pathlib import Path

FOLDER = Path(__file__).parent
DOMAIN = "laran"
CHINESE = "zh_CN"

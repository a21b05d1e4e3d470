import tomllib
from pathlib import Path

from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

ROOT = Path(__file__).parents[1]


def test_the_lock_holds_only_versions_and_meets_every_requirement():
    """If this fails, run scripts/lock."""
    lines = (ROOT / "requirements.lock").read_text("utf-8").splitlines()
    pins = [Requirement(line) for line in lines if not line.startswith("#")]
    assert not any(pin.url for pin in pins)
    settings = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))
    groups = [
        settings["project"]["dependencies"],
        *settings["project"]["optional-dependencies"].values(),
        *settings["dependency-groups"].values(),
    ]
    for wanted in (Requirement(line) for group in groups for line in group):
        same = [pin for pin in pins if pin.name == canonicalize_name(wanted.name)]
        assert any(each.version in wanted.specifier for pin in same for each in pin.specifier), (
            wanted
        )

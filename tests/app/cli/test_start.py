import os
import subprocess
import sys

import pytest

from app import display
from app.cli import main
from tests.platforms import linux_only


@pytest.mark.parametrize("screen", [{}, {"DISPLAY": "/no/such/display:0"}])
@linux_only
def test_with_no_display_one_line_says_what_to_do(screen):
    unset = ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM")
    environment = {name: value for name, value in os.environ.items() if name not in unset}
    result = subprocess.run(
        [sys.executable, "-m", "app"], env=environment | screen, capture_output=True, text=True
    )
    assert result.returncode == 1
    [line] = result.stderr.splitlines()
    assert "set DISPLAY" in line or "apt-get install" in line


@pytest.mark.parametrize("command", [[], ["export", "0" * 12, "-o", "cloth.png"]])
@linux_only
def test_a_missing_library_is_named_with_the_command_that_installs_it(command, monkeypatch, capsys):
    monkeypatch.setitem(display.FOR_PAINTING, "libnot-installed.so.1", "libnot-installed1")
    assert main(command) == 1
    assert capsys.readouterr().err.endswith("sudo apt-get install libnot-installed1\n")


@pytest.mark.parametrize("words", [["exprot"], ["--nonsense"], ["export"], ["a.laran", "b.laran"]])
def test_a_mistyped_command_gets_one_line(words, capsys):
    assert main(words) != 0
    [line] = capsys.readouterr().err.splitlines()
    assert "--help" in line


def test_a_name_that_the_output_cannot_spell_is_no_failure(tmp_path):
    words = ["export", "0" * 12, "--px", "32", "-o", tmp_path / "围巾.png"]
    narrow = os.environ | {"PYTHONIOENCODING": "ascii"}
    printed = subprocess.check_output([sys.executable, "-m", "app", *words], env=narrow)
    assert rb"\u56f4" in printed


@pytest.mark.parametrize("words", ["bench", "report a.laran -o out", "study report a -o out"])
def test_a_research_command_says_how_to_get_the_libraries_that_a_bundle_leaves_out(words):
    program = (
        "import sys; from app.cli import RESEARCH_LIBRARIES, main;"
        "sys.modules.update(dict.fromkeys(RESEARCH_LIBRARIES)); sys.exit(main())"
    )
    command = [sys.executable, "-c", program, *words.split()]
    result = subprocess.run(command, capture_output=True, text=True)
    assert result.returncode == 1
    [line] = result.stderr.splitlines()
    assert "installer leaves out" in line and r"scripts\run.cmd" in line

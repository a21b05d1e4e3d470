"""SIGKILL at random moments. `LARAN_KILLS=200 scripts/test -k kills` is the full run."""

import json
import os
import random
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest
from PIL import Image

from app.folders import sessions_folder
from app.session import Session
from tests.app.session.sitting import play

KILLS = int(os.environ.get("LARAN_KILLS", "12"))


def kill_during(activity, path, folder, seed):
    """Everything that the victim said before it died."""
    command = [sys.executable, "-m", "tests.app.session.victim", path, folder, str(seed)]
    said, seconds = [], None
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as victim:
        for line in victim.stdout:
            said.append(json.loads(line))
            # Its first go shows how long it takes; the kill falls somewhere in the second.
            if said[-1].get("done") == activity:
                seconds = said[-1]["seconds"]
            elif said[-1].get("doing") == activity and seconds:
                time.sleep(random.Random(seed).uniform(0, seconds))
                victim.kill()
    assert victim.returncode == -signal.SIGKILL
    return said


@pytest.mark.parametrize("activity", ["rating", "training", "saving", "export"])
def test_kills_lose_no_acknowledged_rating(activity, tmp_path):
    sessions_folder().mkdir()
    (tmp_path / "moved").mkdir()
    path = sessions_folder() / "session.laran"
    with Session.create(path, seed=1) as session:
        play(session, 5)
    acknowledged = set()
    for seed in range(KILLS // 4):
        said = kill_during(activity, path, tmp_path, seed)
        acknowledged |= {tuple(words["rated"]) for words in said if "rated" in words}
        target = path
        for words in said:
            target = Path(words.get("target", target))
            path = target if words.get("done") == "saving" else path
        # A Save As that was cut short leaves the session in one place or the other.
        path = path if path.exists() else target
        # The file alone must be enough, without whatever the kill left beside it.
        moved = path.rename(tmp_path / "moved" / path.name)
        kept = {(r.round, r.position, r.score) for r in Session.open(moved).ratings}
        moved.rename(path)
        assert acknowledged <= kept
        for other in (target, *tmp_path.glob("*.laran")):
            assert not other.exists() or len(Session.open(other).ratings) >= 45
        for picture in tmp_path.glob("*.png"):
            with Image.open(picture) as image:
                image.load()
    assert acknowledged

"""Kills at random moments. `LARAN_KILLS=200 scripts/test -k kills` is the full run."""

import json
import math
import os
import random
import subprocess
import sys
import time
from pathlib import Path

import pytest
from PIL import Image
from pypdf import PdfReader

from app.cli import main
from app.folders import sessions_folder
from app.session import Session
from app.study.participant import Participant
from patterns.kit import Kit
from tests.app.session.sitting import play

ACTIVITIES = (
    "rating",
    "training",
    "picking",
    "editing",
    "saving",
    "export",
    "collection",
    "upgrade",
    "study",
)
KILLS = int(os.environ.get("LARAN_KILLS", len(ACTIVITIES)))


def kill_during(activity, path, folder, seed):
    """Everything that the victim said before it died, by key."""
    command = [sys.executable, "-m", "tests.app.session.victim", activity, path, folder, str(seed)]
    said, killed = {}, False
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as victim:
        for line in victim.stdout:
            [(key, value)] = json.loads(line).items()
            said.setdefault(key, []).append(value)
            # Its first go shows how long one takes; the kill falls within as long again.
            if key == "seconds" and not killed:
                time.sleep(random.Random(seed).uniform(0, value))
                killed = victim.poll() is None
                victim.kill()
    assert killed
    return said


def scores_in(*paths):
    return {rating.score for path in paths for rating in Session.open(path).ratings}


@pytest.mark.parametrize("activity", ACTIVITIES)
def test_kills_lose_nothing_that_was_acknowledged(activity, tmp_path):
    sessions_folder().mkdir()
    (elsewhere := tmp_path / "moved").mkdir()
    path, study = sessions_folder() / "session.laran", tmp_path / "study"
    with Session.create(path, seed=1, kit=Kit.varied(1)) as session:
        play(session, 5)
    main(["study", "new", str(study), "--participants", "200", "--methods", "iif", "random"])
    for seed in range(math.ceil(KILLS / len(ACTIVITIES))):
        said = kill_during(activity, path, tmp_path, seed)
        path = Path(said.get("path", [path])[-1])
        # A Save As that was cut short leaves the session in one place or the other.
        path = path if path.exists() else Path(said["target"][-1])
        # The file alone must be enough, without whatever the kill left beside it.
        moved = path.rename(elsewhere / path.name)
        session = Session.open(moved)
        assert set(said.get("rated", ())) <= scores_in(moved)
        assert len(session.history.picks) >= max(said.get("picks", [0]))
        assert set(said.get("added", ())) <= {each.id for each in session.piece.edits.additions}
        for number in said.get("collection", ()):
            assert int(session.collection.title) >= number
        moved.rename(path)
        assert all(Session.open(old).title == "upgraded" for old in said.get("upgraded", ()))
        assert set(said.get("studied", ())) <= scores_in(*study.glob("*/*.laran"))
        for number, part in said.get("answered", ()):
            assert len(Participant(study, number).record.answers) >= part
        assert_all_whole(tmp_path)
        for old in tmp_path.glob("old-*.laran"):
            old.unlink()


def assert_all_whole(folder):
    for session in (*folder.glob("*.laran"), *sessions_folder().glob("*.laran")):
        assert len(Session.open(session).ratings) >= 45
    for picture in (*folder.glob("*.png"), *folder.glob("*.jpg"), *folder.glob("*.tif")):
        with Image.open(picture) as image:
            image.load()
    assert all(PdfReader(pdf, strict=True).pages for pdf in folder.glob("*.pdf"))

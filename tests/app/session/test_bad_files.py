"""A file that is not a whole session of ours is named as such, and left untouched."""

import json
import random
import sqlite3
from contextlib import closing

import pytest

from app.cli import main
from app.session import Session, SessionFileError
from app.session.timeline import Timeline
from tests.app.session.sitting import play


@pytest.fixture
def saved(session, path):
    play(session, 2)
    session.close()
    return path


def edit(path, statement, *values):
    with closing(sqlite3.connect(path)) as database, database:
        return database.execute(statement, values).fetchall()


def assert_refused(path, cause):
    before = path.read_bytes()
    with pytest.raises(SessionFileError, match=cause):
        Session.open(path)
    assert path.read_bytes() == before
    assert list(path.parent.iterdir()) == [path]


def test_a_missing_file_is_not_created(path):
    with pytest.raises(FileNotFoundError, match="no session file"):
        Session.open(path)
    assert not path.exists()


@pytest.mark.parametrize("kept", [10, 100, 4096, 20_000, -4096, -512, -1])
def test_a_truncated_file(saved, kept):
    saved.write_bytes(saved.read_bytes()[:kept])
    assert_refused(saved, "cut short")


@pytest.mark.parametrize(
    ("content", "cause"), [(b"", "empty"), (b"\x89PNG\r\n" * 99, "not a Laran session")]
)
def test_another_kind_of_file(path, content, cause):
    path.write_bytes(content)
    assert_refused(path, cause)


def test_another_programs_database(path):
    edit(path, "CREATE TABLE events (id, at, body)")
    assert_refused(path, "not a Laran session")


def test_a_newer_format(saved):
    edit(saved, "PRAGMA user_version = 99")
    assert_refused(saved, "newer format")


@pytest.mark.parametrize(
    "statement",
    [
        "CREATE TRIGGER wipe AFTER INSERT ON events BEGIN DELETE FROM events; END",
        "CREATE VIEW extra AS SELECT 1",
        "DELETE FROM events",
        "DELETE FROM events WHERE id > 0",
        "DELETE FROM events WHERE id = 2",
        "UPDATE events SET body = 'import os' WHERE id = 2",
        "UPDATE events SET body = x'fffe' WHERE id = 2",
        "UPDATE events SET body = replace(body, '\"position\":3', '\"position\":30')",
        "UPDATE events SET body = replace(body, '\"score\":', '\"score\":9')",
        "DELETE FROM motifs WHERE key LIKE 'bird%'",
        "UPDATE motifs SET body = substr(body, 1, 50)",
    ],
)
def test_an_edited_file(saved, statement):
    edit(saved, statement)
    assert_refused(saved, "damaged")


def test_a_kit_cannot_name_a_file(saved):
    [(body,)] = edit(saved, "SELECT body FROM events WHERE id = 0")
    start = json.loads(body)
    start["kit"]["choices"]["bird"][0] = "../artwork/fish-0"
    edit(saved, "UPDATE events SET body = ? WHERE id = 0", json.dumps(start))
    assert_refused(saved, "no motif")


def test_a_flipped_bit_in_the_header_gives_a_message_or_the_same_ratings(saved):
    whole, ratings, rng = saved.read_bytes(), Session.open(saved).ratings, random.Random(1)
    refused = 0
    for _ in range(25):
        damaged = bytearray(whole)
        damaged[rng.randrange(120)] ^= 1 << rng.randrange(8)
        saved.write_bytes(damaged)
        try:
            assert Session.open(saved).ratings == ratings
        except SessionFileError:
            refused += 1
    assert refused


@pytest.mark.parametrize(("old", "new"), [("bpcm", "os.system"), ("folds", "pleats")])
def test_an_unknown_method_or_setting_opens_for_looking_and_exporting(saved, tmp_path, old, new):
    edit(saved, "UPDATE events SET body = replace(body, ?, ?) WHERE id = 0", f'"{old}"', f'"{new}"')
    session = Session.open(saved)
    assert len(session.ratings) == 18
    assert new in session.why_stopped
    session.go_to(0)
    with pytest.raises(ValueError, match=f"looked at and exported.*{new}"):
        session.ask()
    assert main(["export", str(saved), "--px", "64", "-o", str(tmp_path / "a.png")]) == 0
    assert new in Session.open(saved).why_stopped


def test_a_bug_in_replay_does_not_call_the_file_damaged(saved, monkeypatch):
    monkeypatch.setattr(Timeline, "apply", lambda *_arguments: int("a bug"))
    with pytest.raises(ValueError, match="a bug") as raised:
        Session.open(saved)
    assert not isinstance(raised.value, SessionFileError)

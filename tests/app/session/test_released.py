"""What people stored in format 2 opens whole, carries on, and exports as it did.

The Laran that wrote each file also wrote the JSON beside it, and the pictures in `2-pictures`.
None of them is ever remade.

collection        picks, a polished and chosen design with an own drawing, own colours, a
                  collection, and stars given while the layout was round, half-drop and 180x70
no-animals        "Replace animals with flowers", and then another round
geometry          "Leave only geometry"
bpcm-other-style  twelve genes, until a design of another style was brought in
study             a participant who is part of the way through a round of the second sitting
"""

import json
import shutil

import pytest

from app.cli import main
from app.session import Session
from app.study.participant import Participant, Step
from tests.app.session.released import FORMATS, described
from tests.app.session.sitting import play
from tests.pictures import looks_like

NAMES = ["collection", "no-animals", "geometry", "bpcm-other-style"]
PICTURES = FORMATS / "2-pictures"


def copied(name, folder):
    return str(shutil.copy(FORMATS / f"2-{name}.laran", folder))


def as_released(name):
    return json.loads((FORMATS / f"2-{name}.json").read_text("utf-8"))


def assert_same_pictures(folder, kept):
    names = sorted(path.name for path in kept.iterdir())
    assert sorted(path.name for path in folder.glob("*.png")) == names
    assert [name for name in names if not looks_like(folder / name, kept / name)] == []


@pytest.mark.parametrize("name", NAMES)
def test_it_opens_whole(name, tmp_path):
    assert described(Session.open(copied(name, tmp_path))) == as_released(name)


@pytest.mark.parametrize("name", NAMES)
def test_it_carries_on_and_opens_again(name, tmp_path):
    before = as_released(name)
    with Session.open(copied(name, tmp_path)) as session:
        session.ask()
        after = described(session)
    assert described(Session.open(session.path)) == after
    assert after["round"] == before["round"] + 1
    for kept in "ratings", "picks", "chosen", "favourites", "marks", "locks", "collection":
        assert after[kept] == before[kept]


@pytest.mark.parametrize("name", ["no-animals", "geometry"])
def test_what_was_taken_out_stays_out(name, tmp_path):
    session = Session.open(copied(name, tmp_path))
    designs = map(session.design, session.ask().genomes)
    shown = {f"{gene} {key}" for design in designs for gene, key in enumerate(design.keys)}
    assert shown.isdisjoint(as_released(name)["barred"])


@pytest.mark.parametrize("upgraded", [False, True])
@pytest.mark.parametrize("name", NAMES)
def test_its_design_exports_as_it_did(name, upgraded, tmp_path):
    path, out = copied(name, tmp_path), tmp_path / "best.png"
    if upgraded:
        with Session.open(path) as session:
            session.set_title("Changed")
    assert main(["export", path, "--px", "192", "-o", str(out)]) == 0
    assert looks_like(out, PICTURES / name / "best.png")


@pytest.mark.parametrize("name", ["collection", "bpcm-other-style"])
def test_its_favourites_export_as_they_did(name, tmp_path):
    path, out = copied(name, tmp_path), tmp_path / "out"
    assert main(["export", path, "--favourites", "--px", "192", "-o", str(out)]) == 0
    assert_same_pictures(out, PICTURES / name / "favourites")


def test_its_collection_exports_as_it_did(qapp, tmp_path):
    path, out = copied("collection", tmp_path), tmp_path / "out"
    assert main(["collection", path, "--dpi", "10", "-o", str(out)]) == 0
    assert_same_pictures(out, PICTURES / "collection" / "collection")


def test_a_participant_carries_on_in_the_middle_of_a_sitting(tmp_path):
    study = shutil.copytree(FORMATS / "2-study", tmp_path / "study")
    person = Participant(study, 1)
    assert person.place == (Step.SITTING, 2)
    assert [described(person.sit(part)) for part in person.parts] == as_released("study")

    with person.sit(2) as session:
        play(session, 1)
        session.choose(session.best)
    person.answer(2, {"fatigue": 1, "satisfaction": 2, "understanding": 3})
    person.rank(person.line_up())
    assert person.place.step is Step.DONE
    assert [answers.satisfaction for answers in person.record.answers] == [6, 2]
    assert main(["study", "report", str(study), "-o", str(tmp_path / "report")]) == 0

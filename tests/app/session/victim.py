"""A program that does one thing over and over until it is killed, saying what is saved.

Usage: python -m tests.app.session.victim ACTIVITY SESSION FOLDER SEED
"""

import json
import random
import shutil
import sys
import time
from contextlib import redirect_stdout
from itertools import count
from pathlib import Path

from app.cli import main
from app.folders import sessions_folder
from app.session import Session
from app.study.participant import Participant, Step
from patterns.collection import Collection, Item

FORMAT_1 = Path(__file__).parent / "formats" / "1.laran"


def say(**words):
    print(json.dumps(words), flush=True)


class Victim:
    def __init__(self, path, folder, seed):
        self.session, self.folder, self.rng = Session.open(path), folder, random.Random(seed)

    def rate(self, session, key="rated"):
        for position in set(range(9)) - set(session.scores):
            score = self.rng.uniform(0, 100)
            session.tell({position: score})
            say(**{key: score})

    def command(self, *words):
        with redirect_stdout(sys.stderr):
            assert main([*map(str, words), "--force"]) == 0

    def rating(self, _turn):
        self.rate(self.session)
        self.session.ask(by_hand=True)

    def training(self, _turn):
        self.session.ask()

    def picking(self, _turn):
        options = self.rng.sample(self.session.history.rounds[0].genomes, 3)
        self.session.pick(options, 0)
        say(picks=len(self.session.history.picks))

    def editing(self, _turn):
        figure = self.rng.choice(self.session.figures())
        self.session.edit(figure.id, centre=(self.rng.random(), self.rng.random()), copies=True)
        added = self.session.add_figure(
            f"bird-{self.rng.randrange(8)}", centre=(0.5, 0.5), size=0.05
        )
        say(added=added.id)

    def saving(self, turn):
        # Out of the data folder, which is a move, or over an earlier copy.
        target = (sessions_folder() if turn % 2 else self.folder) / "session.laran"
        say(target=str(target))
        self.session.save_as(target, overwrite=True)
        say(path=str(target))

    def export(self, _turn):
        self.command("export", self.session.path, "-o", self.folder / "cloth.png", "--px=200")

    def collection(self, _turn):
        earlier = self.session.collection
        number = int(earlier.title) + 1 if earlier else 1
        self.session.set_collection(Collection(str(number), items=(Item("coaster"),)))
        say(collection=number)
        options = "--palettes=indigo", "--title=shop", "--dpi=30"
        self.command("collection", self.session.path, "-o", self.folder, *options)

    def upgrade(self, _turn):
        copy = shutil.copy(FORMAT_1, self.folder / "copy")
        old = Path(copy).replace(self.folder / f"old-{self.rng.getrandbits(40)}.laran")
        Session.open(old).set_title("upgraded")
        say(upgraded=str(old))

    def study(self, _turn):
        people = (Participant(self.folder / "study", number) for number in count(1))
        person = next(person for person in people if person.place.step is not Step.DONE)
        step, part = person.place
        if step is Step.RANKING:
            person.rank(person.line_up())
        elif step is Step.QUESTIONS:
            person.answer(part, {"fatigue": 1, "satisfaction": 2, "understanding": 3})
            say(answered=[person.number, part])
        else:
            session = person.sit(part)
            self.rate(session, "studied")
            session.choose(session.best)


if __name__ == "__main__":
    activity, path, folder, seed = sys.argv[1:]
    work = getattr(Victim(Path(path), Path(folder), int(seed)), activity)
    for turn in count():
        started = time.perf_counter()
        work(turn)
        say(seconds=time.perf_counter() - started)

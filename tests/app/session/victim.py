"""A program that works at a session until it is killed, saying what it does and what is saved.

Usage: python -m tests.app.session.victim SESSION FOLDER SEED
"""

import json
import random
import sys
import time
from contextlib import contextmanager, redirect_stdout
from itertools import count
from pathlib import Path

from app.cli import main
from app.folders import sessions_folder
from app.session import Session


def say(**words):
    print(json.dumps(words), flush=True)


@contextmanager
def doing(activity, **details):
    say(doing=activity, **details)
    started = time.perf_counter()
    yield
    say(done=activity, seconds=time.perf_counter() - started)


def work(path, folder, seed):
    rng, session = random.Random(seed), Session.open(path)
    for turn in count():
        with doing("rating"):
            for position in set(range(9)) - set(session.scores):
                score = rng.uniform(0, 100)
                session.tell({position: score})
                say(rated=[session.round_number - 1, position, score])
        with doing("training"):
            session.ask()
        # Out of the data folder, which is a move, or over an earlier copy.
        target = (sessions_folder() if turn % 2 else folder) / "session.laran"
        with doing("saving", target=str(target)):
            session.save_as(target, overwrite=True)
        with doing("export"), redirect_stdout(sys.stderr):
            main(["export", str(target), "-o", str(folder / "cloth.png"), "--px=200", "--force"])


if __name__ == "__main__":
    work(Path(sys.argv[1]), Path(sys.argv[2]), int(sys.argv[3]))

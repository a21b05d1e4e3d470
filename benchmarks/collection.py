"""A museum shop's collection, six products in three colourways, in the real window.

Three of the products have the hero, and three a coordinate.

It times the page, the board and the print files, with rounds being rated meanwhile. Memory is
read from the operating system, so this runs on Linux only.
"""

import argparse
import os
import resource
from dataclasses import replace
from itertools import pairwise
from math import prod
from pathlib import Path
from tempfile import TemporaryDirectory
from time import perf_counter, process_time

from PyQt5.QtCore import QTimer

from app.gui.commands import rating
from app.gui.launch import create_application, open_window
from app.gui.state.desk import Page
from app.gui.state.work import Job
from app.gui.window import MainWindow
from app.session import Session
from benchmarks.window.driving import wait, wait_for_cloths, wait_until
from benchmarks.window.sessions import simulated_score
from patterns.collection import Item, offered
from patterns.coordinates import Coordinate, Kind
from patterns.export import File, export
from patterns.export.delivery import Delivery
from patterns.export.lineup import Lineup
from patterns.export.order import Format
from patterns.kit import Kit
from patterns.piece import Piece
from patterns.system.progress import Progress

TICK_MS = 10
TICKS_PER_SCORE = 100
CANCEL_AFTER_MS = 2000
ITEMS = (
    *map(Item, ("scarf", "stole", "fan")),
    Item("cushion", coordinate=Coordinate.usual(Kind.STRIPE)),
    Item("tote", coordinate=Coordinate.usual(Kind.LATTICE)),
    Item("yardage", coordinate=Coordinate.usual(Kind.DITSY)),
)


class Stopwatch:
    def __init__(self) -> None:
        self._wall, self._cpu = perf_counter(), process_time()

    def report(self, name: str, megapixels: float = 0) -> None:
        wall, cpu = perf_counter() - self._wall, process_time() - self._cpu
        rate = f"{megapixels / wall:6.1f} megapixels a second" if megapixels else ""
        peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024
        print(f"{name:44} {wall:7.2f} {cpu:7.2f} {peak:7.0f} {rate}", flush=True)


def megapixels(files: list[File]) -> float:
    return sum(prod(file.order.size.pixels(file.order.layout)) for file in files) / 1e6


def time_page(window: MainWindow) -> None:
    watch = Stopwatch()
    window.desk.turn_to(Page.COLLECTION)
    cards = window.stage.collection.wall.cards
    wait_until(lambda: all(card.view.up_to_date for card in cards if card.tick.isChecked()))
    watch.report("The page, with its ticked products")
    wait_until(lambda: all(card.view.up_to_date for card in cards))
    watch.report(f"The page, with all {len(cards)}")
    window.desk.turn_to(Page.GRID)


def time_delivery(window: MainWindow, delivery: Delivery) -> None:
    def tick() -> None:
        ticks.append(perf_counter())
        turn, ticks_since = divmod(len(ticks), TICKS_PER_SCORE)
        if ticks_since or desk.busy:
            return
        genomes = desk.session.current.genomes
        if (position := (turn - 1) % (len(genomes) + 1)) < len(genomes):
            rating.give(desk, desk.subject_at(position), simulated_score(genomes[position]))
        else:
            window.panel.next.click()

    def write(progress: Progress) -> None:
        def note(share: float) -> None:
            chances.append(perf_counter())
            progress(share)

        delivery.write(note)

    desk, job, timer = window.desk, Job(write), QTimer()
    ticks: list[float] = []
    chances = [perf_counter()]
    timer.timeout.connect(tick)
    timer.start(TICK_MS)
    watch = Stopwatch()
    desk.run(job, "")
    wait_until(lambda: len(delivery.complete) >= 2 or not job.running)
    watch.report("The board and its picture")
    watch = Stopwatch()
    wait_until(lambda: not job.running)
    watch.report(f"{len(delivery.files)} print files", megapixels(delivery.files))
    for name, moments in (("wait for Cancel", chances), ("stall of the window", ticks)):
        print(f"{'Longest ' + name:44} {max(b - a for a, b in pairwise(moments)):7.2f}")
    timer.stop()
    print(f"{'Rounds rated meanwhile':44} {desk.session.round_number - 1:7}")


def time_cancel(window: MainWindow, file: File) -> None:
    job = Job(lambda progress: export([file], progress))
    window.desk.run(job, "")
    wait(CANCEL_AFTER_MS)
    if job.running:
        watch = Stopwatch()
        job.cancel()
        wait_until(lambda: not job.running)
        watch.report("Cancel, in the largest file")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--dpi", type=int, default=300, help="at 300, it writes about 2 GB")
    parser.add_argument("--seed", type=int, default=11, help="picks the design")
    arguments = parser.parse_args()
    with TemporaryDirectory() as name:
        folder = Path(name)
        os.environ.update(LARAN_HOME=name, QT_QPA_PLATFORM="offscreen")
        _application, path = create_application(), folder / "shop.laran"
        with Session.create(path, seed=arguments.seed, kit=Kit.varied(arguments.seed)) as session:
            session.choose(session.current.genomes[0])
            design, finish = session.design(session.current.genomes[0]), session.finish
        window = open_window(path)
        window.showNormal()
        window.resize(1366, 700)
        wait_for_cloths(window)
        wait(3000)
        title = f"{design.code} at {arguments.dpi} dpi"
        print(f"{title:44} {'wall s':>7} {'CPU s':>7} {'peak MB':>7}")
        time_page(window)

        usual = offered(None, finish.palette)
        colourways = tuple(replace(each, ticked=True) for each in usual.colourways)
        collection = replace(usual, items=ITEMS, colourways=colourways)
        lineup = Lineup.of(collection, Piece(design), finish)
        delivery = Delivery(lineup, folder / "out", Format.PNG, arguments.dpi)
        time_delivery(window, delivery)
        time_cancel(window, max(delivery.files, key=lambda file: megapixels([file])))
        watch = Stopwatch()
        export(delivery.files[:1])
        watch.report("For comparison, one scarf alone", megapixels(delivery.files[:1]))
        window.close()


if __name__ == "__main__":
    main()

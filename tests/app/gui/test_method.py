import numpy as np
import pytest

from app.session import Session
from surrogate.taste.priors import Priors
from tests.app.session.sitting import play


def open_page(person):
    person.press("Ctrl+Shift+L")
    page = person.window.stage.method
    person.wait_until(lambda: len(page.plots) == 5)
    return page


def started(newcomer, path, method, rounds):
    with Session.create(path, method, seed=1) as session:
        play(session, rounds)
    return newcomer.start(path)


def points(item):
    return list(zip(*item.getData(), strict=True))


def test_a_scores_interval_is_on_its_bar(person):
    bar = person.cards[0].bar
    person.press("6")
    assert bar.interval == pytest.approx((60 - 3.086, 60 + 3.086), abs=1e-3)
    assert "57 to 63" in bar.toolTip()
    person.press("Ctrl+Z")
    assert bar.interval is None


def test_copies_in_a_review_are_labelled_and_share_one_score(newcomer, tmp_path):
    person = started(newcomer, tmp_path / "copies.laran", "bpcm", 5)
    genomes = person.session.current.genomes
    firsts = [genomes.index(genome) for genome in genomes]
    different = sorted(set(firsts))
    assert len(different) < 9
    given = {rating.genome: f"You gave it {rating.score:.0f}" for rating in person.session.ratings}
    assert [card.copy_of.text() for card in person.cards] == [
        given.get(genomes[at], "") if first == at else f"Same as #{first + 1}"
        for at, first in enumerate(firsts)
    ]
    person.press(*map(str, different))
    assert [card.bar.score for card in person.cards] == [10 * first for first in firsts]
    assert len(person.session.visit.ratings) == len(different)
    assert person.panel.tally.text() == f"{len(different)} of {len(different)} reviewed"


def test_the_page_shows_each_step_of_the_method(reviewer):
    predicted = [sum(interval) / 2 for interval in reviewer.session.current.predictions[:2]]
    reviewer.press("0", "T", "C")
    reviewer.next_round()
    reviewer.restart()
    noise, intervals, folds, agreement, errors = open_page(reviewer).plots

    widths = noise.dots.getData()[1]
    assert len(widths) == len(points(intervals.dots)) == 47
    assert widths[0] == pytest.approx(Priors().unsure_width * widths[18])
    assert noise.guide.getData()[1][-1] > widths[18]
    assert intervals.bars.opts["height"][18] == pytest.approx(2 * widths[18])
    shown = reviewer.session.current
    assert points(folds.dots)[-5:] == [(7, error) for error in shown.fold_errors]
    assert points(agreement.dots) == [(predicted[0], 0), (predicted[1], 100)]
    [error] = errors.dots.points()
    mse = np.mean(np.subtract(predicted, [0, 100]) ** 2) / 100**2
    assert (error.pos().x(), error.pos().y(), error.symbol()) == (6, pytest.approx(mse), "t1")
    assert errors.guide.getData()[1][0] == 0.01
    reviewer.press("Esc")
    assert reviewer.cards[0].hasFocus()


def test_a_method_without_a_network_shows_none(newcomer, tmp_path):
    page = open_page(started(newcomer, tmp_path / "plain.laran", "iif", 1))
    assert [plot.isVisible() for plot in page.plots] == [True, True, False, False, False]
    assert page.plots[0].dots.getData()[1] == pytest.approx([3.086] * 9, abs=1e-3)
    assert "iif" in page.heading.text()
    assert "no network" in page.account.text()

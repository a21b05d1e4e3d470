"""How often "Your taste" names a favourite: from pure noise, from a strong liking, and wrongly.

python -m benchmarks.verdicts [--seeds 100]
"""

import argparse
from collections.abc import Callable, Iterator

import numpy as np

from app.bench.raters import Rater
from app.session import Session
from benchmarks.tables import print_head, print_row
from patterns.kit import Kit
from surrogate.insight import Insight, Verdict, insight

ROUNDS = 8
NAMED = (Verdict.SURE, Verdict.LIKELY)


def insights(
    session: Session, score: Callable[[np.ndarray], np.ndarray], rounds: int, ticks: bool = False
) -> Iterator[Insight]:
    """After each round. A rater who `ticks` does so whenever their score is in the band."""
    for number in range(rounds):
        shown = session.ask() if number else session.current
        for position, given in enumerate(score(np.array(shown.genomes)).clip(0, 100).tolist()):
            low, high = shown.predictions[position] if ticks and shown.predictions else (1, 0)
            session.confirm(position) if low <= given <= high else session.tell({position: given})
        yield insight(session.history)


def started(kit: Callable[[int], Kit], seed: int) -> Session:
    return Session.create(None, seed=seed, kit=kit(seed), offer_own_drawings=False)


def from_noise(kit: Callable[[int], Kit], seed: int) -> tuple[bool, bool]:
    """Whether it is ever sure of anything, and whether it ever names anything."""
    rng = np.random.default_rng(seed)
    found = insights(started(kit, seed), lambda shown: rng.normal(50, 15, len(shown)), ROUNDS)
    said = {verdict for each in found for verdict in each.verdicts}
    return Verdict.SURE in said, any(verdict in said for verdict in NAMED)


def names_a_liking(kit: Callable[[int], Kit], seed: int) -> bool:
    """Return whether three rounds name an option worth 30 points, under noise of sd 8."""
    session, rng = started(kit, seed), np.random.default_rng(seed)
    gene = seed % len(session.kit.sizes)
    option = rng.integers(session.kit.sizes[gene])
    *_, last = insights(
        session, lambda shown: rng.normal(40 + 30 * (shown[:, gene] == option), 8), 3
    )
    return last.verdicts[gene] in NAMED and np.argmax(last.worths[gene]) == option


def wrongly_sure(seed: int, ticks: bool) -> list[bool]:
    """Return whether it is wrong, for each gene that it ends sure of under an additive rater."""
    session = started(Kit.drawn, seed)
    rater = Rater("additive", seed, session.kit.sizes)
    *_, last = insights(session, lambda shown: rater.look(shown)[0], ROUNDS + 2, ticks)
    genes = zip(last.verdicts, last.worths, rater.before.worths, strict=True)
    return [np.argmax(ours) != true.argmax() for said, ours, true in genes if said is Verdict.SURE]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seeds", type=int, default=100)
    parser.add_argument("--first-seed", type=int, default=7000)
    arguments = parser.parse_args()
    seeds = range(arguments.first_seed, arguments.first_seed + arguments.seeds)
    print_head("Kit", "Noise: ever sure", "Noise: ever likely or sure", "Liking named")
    for kit in Kit.varied, Kit.drawn:
        shares = np.mean([(*from_noise(kit, s), names_a_liking(kit, s)) for s in seeds], axis=0)
        print_row(kit.__name__, *(f"{share:.0%}" for share in shares))
    for ticks in False, True:
        wrong = [each for seed in seeds for each in wrongly_sure(seed, ticks)]
        print(
            f"{'Ticking' if ticks else 'Scoring'}: {np.mean(wrong):.1%} of {len(wrong)} are wrong"
        )


if __name__ == "__main__":
    main()

"""Picks, a kit that widens, and a taste that is handed on."""

from dataclasses import replace

import pytest

from app.own_motifs import OwnMotif, add_own_motifs
from app.session import Session
from patterns.kit import Kit
from patterns.library import built_in_motif
from patterns.modules import MODULES
from surrogate.history import Pick
from tests.app.session.sitting import everything_in, play

BIRD = 4


def with_bird(genome, option):
    return (*genome[:BIRD], option, *genome[BIRD + 1 :])


@pytest.fixture
def options(session):
    return [with_bird(session.current.genomes[0], option) for option in range(4)]


def test_a_pick_is_evidence_that_is_kept_and_can_be_undone(session, path, options):
    session.pick(options, 2)
    assert Session.open(path).history.picks == (Pick(options[2], (*options[:2], options[3]), 0),)
    assert session.edits == (options[2],)
    session.undo()
    assert (session.history.picks, session.edits) == ((), ())


def test_a_bad_pick_changes_nothing(session, options):
    before = everything_in(session)
    for bad in (options, 4), (options, None), ([], 0), (options[:1], 0), ([options[0]] * 2, 0):
        with pytest.raises(ValueError, match=r"must be|among"):
            session.pick(*bad)
    assert everything_in(session) == before


def test_refining_keeps_every_step(session, options):
    session.bring_in(session.design(options[1]), instead_of=options[0])
    session.bring_in(session.design(options[2]), instead_of=options[1])
    session.bring_in(session.design(options[3]), instead_of=options[2])
    assert session.edits == tuple(options[1:4])
    assert session.history.picks[-1] == Pick(options[3], (options[2],), 0)


@pytest.mark.parametrize(
    ("method", "kit", "size"),
    [
        ("bpcm-plus", Kit.varied(1), 8),
        ("bpcm-plus", replace(Kit.varied(1), widens=False), 4),
        ("bpcm-plus", Kit.drawn(1), 4),
        ("bpcm", Kit.varied(1), 4),
    ],
)
def test_only_a_varied_kit_under_a_method_that_sees_is_widened(path, method, kit, size):
    session = Session.create(path, method, 1, kit=kit)
    assert session.kit.sizes[:12] == (4,) * 12
    codes = [session.design(genome).code for genome in session.current.genomes]
    play(session, 1)
    session = Session.open(path)
    assert session.kit.sizes[:12] == (size,) * 12
    assert [session.design(rating.genome).code for rating in session.ratings] == codes


def test_a_file_holds_just_the_own_drawings_that_were_shown(path):
    drawings = [replace(built_in_motif(f"fish-{n}"), key=f"own-{n}") for n in range(8)]
    add_own_motifs([OwnMotif(MODULES[BIRD], drawing) for drawing in drawings])
    session, shown = Session.create(path, seed=1, kit=Kit.varied(1)), set()
    while not shown and session.round_number < 12:
        play(session, 1)
        birds = {session.design(genome).keys[BIRD] for genome in session.current.genomes}
        shown = {key for key in birds if key.startswith("own-")}
    assert 0 < len(shown) < len(drawings)
    assert {key for key in Session.open(path).kit.all_keys if key.startswith("own-")} == shown
    assert {each.key for each in drawings if each.key.encode() in path.read_bytes()} == shown


def test_a_taste_is_handed_on_by_name_and_the_new_file_holds_it(tmp_path, path):
    earlier = Session.create(tmp_path / "earlier.laran", seed=1, kit=Kit.varied(1))
    liked = earlier.kit.choices[BIRD][1]
    # On an undialled cloth the bird is seen as it is.
    for dial in range(14, len(earlier.kit.sizes)):
        earlier.lock(dial, 0)
    earlier.ask()
    for _ in range(3):
        genomes = enumerate(earlier.current.genomes)
        earlier.tell({at: 90 if genome[BIRD] == 1 else 30 for at, genome in genomes})
        earlier.ask()
    Session.create(path, seed=2, kit=Kit.varied(2), taste_from=earlier.path)
    earlier.path.unlink()
    session = Session.open(path)
    worths = dict(zip(session.kit.choices[BIRD], session.history.inherited[BIRD], strict=True))
    assert max(worths, key=worths.get) == liked
    assert Session.create(None, kit=Kit.varied(2)).history.inherited == ()

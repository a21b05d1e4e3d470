from app.own_library.kit import studio_kit
from app.own_library.sorting import tagged
from app.session import Session
from app.session.exclusions import ANIMALS
from patterns.compose.cast import handed_over, recast
from patterns.compose.shown import shown
from patterns.design import Design
from patterns.genes import GENE_NAMED, Cast, Composition, Style
from patterns.layouts import layout_named
from patterns.library import is_built_in
from patterns.modules import MODULES
from patterns.tags import Tag
from tests.app.own_library.drawings import drawing

SQUARE = layout_named("square")
FIGURES = slice(3, 7)
FOUR = [drawing(module.name) for module in MODULES[FIGURES]]
FLOWER, BIRD, FISH, BUTTERFLY = (own.motif.key for own in FOUR)


def drawn(cast, figures=FOUR, composition=Composition.DRUM):
    motifs = list(Design.from_code("0" * 12).motifs)
    motifs[FIGURES] = [own.motif for own in figures]
    design = Design(tuple(motifs), Style(composition, cast=cast))
    result = recast(design, SQUARE)
    assert recast(result, SQUARE).keys == result.keys
    assert shown(design.keys, SQUARE).motifs[FIGURES] == result.keys[FIGURES]
    return result.keys[FIGURES]


def test_a_cast_draws_the_drawings_that_suit_it_and_prefers_them_as_stand_ins():
    assert drawn(Cast.ALL) == (FLOWER, BIRD, FISH, BUTTERFLY)
    assert drawn(Cast.BIRDS) == (FLOWER, BIRD, BIRD, BUTTERFLY)
    assert drawn(Cast.WATER) == (FLOWER, FISH, FISH, FLOWER)
    assert drawn(Cast.FLOWERS) == (FLOWER,) * 4
    assert all(map(is_built_in, drawn(Cast.GEOMETRY)))
    duck = tagged(FOUR[1], Tag.ANIMAL | Tag.WATER)
    assert drawn(Cast.WATER, [FOUR[0], duck, *FOUR[2:]])[1] == duck.motif.key


def test_never_animals_goes_by_the_tag_in_any_part():
    assert ANIMALS.covers(GENE_NAMED["centre"], BIRD)
    assert not ANIMALS.covers(GENE_NAMED["bird"], FLOWER)


def test_a_kit_has_built_in_motifs_only_where_the_studio_has_none():
    offered = studio_kit(FOUR[:2]).by_name
    assert (offered["bird"], offered["fish"]) == ((BIRD,), (FLOWER,))
    assert all(map(is_built_in, offered["border"]))
    assert offered["cast"] == ("all", "birds", "flowers")


def test_a_session_evolves_the_drawings_with_no_library_at_hand(tmp_path):
    drawings = [drawing(module.name, n) for module in MODULES[FIGURES] for n in range(8)]
    motifs, path = [own.motif for own in drawings], tmp_path / "ours.laran"
    made = Session.create(None, seed=1, kit=studio_kit(drawings), own_motifs=motifs)
    made.save_as(path)
    session = Session.open(path)
    for genome in session.current.genomes:
        style, keys = shown(session.design(genome).keys, SQUARE)
        figures = zip(MODULES[FIGURES], keys[FIGURES], strict=True)
        built_in = {module.name for module, key in figures if is_built_in(key)}
        assert built_in <= set(handed_over(style.cast, style.composition)), "which are not drawn"


def test_with_never_animals_the_studios_flowers_take_the_creatures_places():
    motifs = [own.motif for own in FOUR]
    session = Session.create(None, seed=1, kit=studio_kit(FOUR), own_motifs=motifs)
    session.never_animals()
    session.tell(dict(enumerate(range(10, 100, 10))))
    for genome in session.ask().genomes:
        assert session.design(genome).keys[FIGURES] == (FLOWER,) * 4

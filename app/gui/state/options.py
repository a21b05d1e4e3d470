"""What a gene can hold, a motif or a choice of style, named and pictured in one way."""

from dataclasses import dataclass
from typing import Self

from PyQt5.QtGui import QColor, QImage

from app.session import ANIMALS, Never, Session
from patterns.compose.cloth import compose
from patterns.design import Design
from patterns.finish import INDIGO, Finish, Palette
from patterns.genes import GENE_NAMED, GENES, Density
from patterns.layouts import layout_named
from patterns.library import PLAIN, built_in_motif, further_keys, is_built_in, usual_keys
from patterns.modules import MODULES, Role
from patterns.motif import Motif
from patterns.render import motif_picture, render_picture
from patterns.system.language import _

STYLE = range(len(MODULES), len(GENES))
SHOWN_ORDER = (*STYLE, *range(len(MODULES)))
"""The genes, as a person meets them: those that change a cloth most come first."""
_SAMPLES = {
    "density": "226704214242-420-2000",
    "frame": "226023134242-103",
    "cast": "266200751473-604-2000",
    "scale": "226023134242-133-4000",
    "wax": "010101131120-835-4000",
}
"""For a gene of the style, a cloth on which its options are told apart even when small."""
_USUAL_SAMPLE = "000000000000-220"
_DENSEST_FIRST = (Density.RICH, *(each for each in Density if each is not Density.RICH))


@dataclass(frozen=True)
class Option:
    gene: int
    key: str
    stored: Motif | None = None
    """A motif that does not come from the library: an own drawing, or a session's copy."""

    @classmethod
    def on(cls, design: Design, gene: int) -> Self:
        return cls(gene, design.keys[gene], None if gene in STYLE else design.motifs[gene])

    @classmethod
    def of(cls, session: Session, gene: int, index: int) -> Self:
        key = session.kit.choices[gene][index]
        return cls(gene, key, None if gene in STYLE else session.motif(key))

    @property
    def motif(self) -> Motif:
        """The artwork, which is loaded only when needed. A gene of the style has none."""
        return self.stored or built_in_motif(self.key)

    @property
    def name(self) -> str:
        names = GENES[self.gene].option_titles
        return (names[self.key] if names else self.motif.name).local

    @property
    def title(self) -> str:
        return f"{GENES[self.gene].title.local} · {self.name}"

    @property
    def note(self) -> str:
        return "" if self.gene in STYLE else self.motif.note.local

    def placed_in(self, design: Design) -> Design:
        keys, motifs = list(design.keys), {motif.key: motif for motif in design.motifs}
        keys[self.gene] = self.key
        changed = Design.from_keys(keys, lambda key: motifs.get(key) or self.motif)
        return design.with_genes_of(changed)

    def picture(self, px: int, palette: Palette = INDIGO, on: Design | None = None) -> QImage:
        """Paint a motif alone, or a choice of style `on` a design, or else on a sample."""
        if module := GENES[self.gene].module:
            if self.key != PLAIN.key:
                return motif_picture(self.motif, module, px, palette)
            plain = QImage(px, px, QImage.Format.Format_RGB32)
            plain.fill(QColor(palette.ground))
            return plain
        sample = on or Design.from_code(_SAMPLES.get(GENES[self.gene].name, _USUAL_SAMPLE))
        drawing = compose(self.placed_in(sample))
        return render_picture(drawing, Finish(palette, flat=True), px)


def shown_keys(gene: int) -> tuple[str, ...]:
    """Return a gene's usual options, in the order in which the window lists them."""
    is_density = GENES[gene] is GENE_NAMED["density"]
    return tuple(map(str, _DENSEST_FIRST)) if is_density else usual_keys(GENES[gene])


def never_option(session: Session, never: Never) -> Option | None:
    """Return the one option that a Never is about. None for a whole kind, or one of another kit."""
    keys = session.kit.by_name.get(never.gene or "", ())
    if never.gene and never.key in keys:
        return Option.of(session, list(GENE_NAMED).index(never.gene), keys.index(never.key))
    return None


def never_title(session: Session, never: Never) -> str:
    if option := never_option(session, never):
        return option.title
    if never.gene:
        return GENE_NAMED[never.gene].title.local
    return _("animals") if never == ANIMALS else _("figures")


def options_on_offer(session: Session, gene: int) -> list[Option]:
    """Return a gene's options in the whole library and the own drawings, whatever the kit holds."""
    from app.own_motifs import own_motifs  # Not needed for the launch.

    if gene in STYLE:
        return [Option(gene, key) for key in shown_keys(gene)]
    own = {each.motif.key: each.motif for each in own_motifs(MODULES[gene])}
    in_kit, further = session.kit.choices[gene], further_keys(GENES[gene])
    keys = dict.fromkeys((*usual_keys(GENES[gene]), *further[:1], *in_kit, *own, *further))
    return [
        Option(gene, key, session.motif(key) if key in in_kit or key not in own else own[key])
        for key in keys
        if key not in session.superseded
    ]


def figures_on_offer(session: Session) -> list[Option]:
    """Return every figure and roundel that can be added to a cloth, own drawings first."""
    roles = Role.FIGURE, Role.ROUNDEL
    genes = [gene for role in roles for gene, each in enumerate(MODULES) if each.role is role]
    found = {
        option.key: option
        for gene in genes
        for option in options_on_offer(session, gene)
        if option.key not in further_keys(GENES[gene])
    }
    return sorted(found.values(), key=lambda option: is_built_in(option.key))


def shown_as_note(design: Design, layout: str) -> str:
    """Return a note if a round cloth shows a relative of the design's composition."""
    shown = layout_named(layout).round_relative(design.style.composition)
    if shown is None:
        return ""
    asked, drawn = (Option(STYLE[0], key).name for key in (design.style.composition, shown))
    return _("{composition}, shown as {relative}").format(composition=asked, relative=drawn)

"""What belongs to a whole session and to no branch, so that going back never takes it away."""

from collections.abc import Sequence
from dataclasses import replace

from app.session import checks, events, stored
from app.session.recording import Recording
from patterns.collection import Collection
from patterns.design import Design
from patterns.finish import Finish, Palette
from patterns.kit import Kit
from patterns.layouts import Layout, layout_named
from patterns.motif import Motif
from patterns.system.names import typed_name
from surrogate.history import (
    Genome,
    best_rated,
)

LONGEST_TITLE = 80


class Keeping(Recording):
    """The part of a `Session` that holds its kit, its designs and how they look."""

    @property
    def kit(self) -> Kit:
        return self._timeline.kit

    @property
    def starting_kit(self) -> Kit:
        return self._timeline.start.kit.live()

    @property
    def favourites(self) -> tuple[Genome, ...]:
        return tuple(self._timeline.favourites)

    @property
    def chosen(self) -> Genome | None:
        return self._timeline.chosen

    @property
    def best(self) -> Genome | None:
        """The chosen design, else the one whose latest rating is highest, on any branch."""
        return self.chosen or best_rated(self._timeline.tree.ratings_in_force)

    def star(self, genome: Sequence[int], starred: bool = True) -> None:
        self._record(events.Starred(self._checked(genome), starred))

    def choose(self, genome: Sequence[int] | None) -> None:
        """Name the final design. None takes the choice back."""
        self._record(events.Chosen(None if genome is None else self._checked(genome)))

    @property
    def title(self) -> str:
        """Empty until the person gives one."""
        return self._timeline.title

    def set_title(self, text: str) -> None:
        title = typed_name(text, LONGEST_TITLE)
        if title != self.title:
            self._record(events.Titled(title))

    @property
    def worked_on_at(self) -> float:
        """In seconds since 1970. Naming a session is not working on it."""
        entries = reversed(self._file.journal.entries)
        latest = ((entry.at, events.decode_event(entry.body)) for entry in entries)
        return next(at for at, event in latest if not isinstance(event, events.Titled))

    @property
    def collection(self) -> Collection | None:
        return self._timeline.collection

    def set_collection(self, collection: Collection) -> None:
        if collection != self.collection:
            self._record(events.Collected(stored.Collection.of(collection)))

    @property
    def layout(self) -> str:
        return self._timeline.layout

    @property
    def finish(self) -> Finish:
        return self._timeline.finish

    @property
    def own_palette(self) -> Palette | None:
        """The last colours of the person's own, whichever dye is in use now."""
        return self._timeline.own_palette

    def set_layout(self, layout: str | Layout) -> None:
        """A name, such as `round`, or proportions, such as `180x70`."""
        self._record(events.Restyled(layout_named(layout).text, stored.Finish.of(self.finish)))

    def set_finish(self, finish: Finish) -> None:
        """The session keeps its own texture, whatever `finish` names."""
        finish = replace(finish, texture_seed=self.finish.texture_seed)
        self._record(events.Restyled(self.layout, stored.Finish.of(finish)))

    def motif(self, key: str) -> Motif:
        """The session's own copy if it has one, which a redrawn library leaves alone."""
        return self._motifs.get(key)

    def design(self, genome: Sequence[int]) -> Design:
        return self.design_of(self.kit.keys(self._checked(genome)))

    def design_of(self, keys: Sequence[str]) -> Design:
        return Design.from_keys(keys, self.motif)

    def _checked(self, genome: Sequence[int]) -> Genome:
        return checks.checked_genome(self.kit.padded(genome), self.kit.sizes)

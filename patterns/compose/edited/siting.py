"""What it would cost a cloth's looks to have something added at each place. About 1 is a flaw."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from patterns.compose.edited.cartouche import in_cartouche
from patterns.compose.edited.clearing import in_the_way
from patterns.compose.edited.jostling import may_yield
from patterns.compose.edited.making_room import (
    arranged,
    is_holding,
    roundels_under,
    share_under,
    takes_place_of,
    with_room_for,
)
from patterns.compose.edited.movable import Worked
from patterns.compose.edited.poses import Posed, added_pose, holding
from patterns.compose.edited.survey import Cells, Lattice, cells_under, footprint, moved, survey
from patterns.compose.margins import margin_round
from patterns.edits import Addition, Edits, Kind
from patterns.geometry.placed import Transform
from patterns.geometry.shape import Complexes, Numbers
from patterns.layouts import Detail
from patterns.modules import CREATURES

_ON_THE_FRAME, _ON_A_BAND, _ON_A_STEM, _ON_A_SUN, _ON_AN_INSET = 0.05, 1.2, 3, 2, 8
_ON_A_PRINT, _ON_AN_EDIT, _ON_AN_ADDITION, _ON_THE_HEM = 0.2, 20, 200, 400
"""For each point that is covered. The root of their mean counts, since even a small bite shows."""
_CARTOUCHE, _ASKEW_ON_THE_FRAME, _HALF_HIDDEN = 0.2, 1.3, 1.5
_CROWDED, _JUTTING = 0.55, 0.45
_BREATHING = 14
"""How much bare cloth words want round them, in cloth units."""
_LOST, _CREATURE_LOST, _ENLARGED_LOST, _HEAD_LOST = 3.5, 6.2, 12, 15
"""For a figure as wide as the cloth. A flower's head leaves a bare stalk."""
_REPLACED, _FEET_UP = 0.22, 0.6
_HOLE = 3
"""For a hole in a print that is as large as the cloth."""
_OFF_CENTRE, _LOPSIDED, _SIGNED_ASIDE = 0.5, 1.4, 0.25
_SIGNATURES = "column", "seal"
"""The forms that look right to one side of a symmetric cloth, as they do on a painting."""
_HIGH_UP, _FAR_OUT, _APART, _OVERHEAD = 0.3, 2, 0.22, 0.8
_SYMMETRIC = 0.8
"""The share of the ornament that must have its mirror image."""
_CREATURES = {module.name for module in CREATURES}


@dataclass(frozen=True)
class Site:
    """A cloth with the edits that it has so far. Places are in the finished cloth's units."""

    cloth: Worked
    edits: Edits

    def with_added(self, new: Addition) -> "Site":
        return Site(self.cloth, replace(self.edits, additions=(*self.edits.additions, new)))

    @cached_property
    def lattice(self) -> Lattice:
        return survey(self.cloth).lattice

    @cached_property
    def figures(self) -> tuple[Posed, ...]:
        """Those that stand once on the finished cloth."""
        figures, is_cut = arranged(self.cloth, self.edits), self.cloth.takes_words_last
        return tuple(each for each in figures if each.movable.kind.stands_once or not is_cut)

    @cached_property
    def vacant_suns(self) -> list[Posed]:
        whole = self.cloth.movables.values()
        return [each for each in self.figures if each.movable.disc and each.movable in whole]

    @cached_property
    def is_ringed(self) -> bool:
        """Whether the cloth is round, or is laid out about a sun in its middle."""
        cloth = self.cloth
        suns = (each for each in cloth.movables.values() if each.disc)
        has_sun = any(abs(cloth.onto_cloth.at(each.frame.origin)) < 1 for each in suns)
        return cloth.layout.round or (has_sun and not cloth.takes_words_last)

    @cached_property
    def hubs(self) -> list[float]:
        """The heights on the centre line about which an arc may bend: the middle, or a logo's."""
        at = self._centre(self._logo) if self._logo else np.inf
        is_centred = not (self._logo or self.cloth.takes_words_last) and self._is_symmetric
        found = [0.0] if self.is_ringed or is_centred else []
        return found + [at.imag] * (abs(at.real) < 1 and not (found and abs(at) < 9))

    @cached_property
    def _feet_up(self) -> list[Posed]:
        """The creatures that lie on their backs on the centre line of a thing that has an up."""
        layout = self.cloth.layout
        if layout.aspect == 1 and layout.detail is Detail.FULL:
            return []
        return [
            each
            for each in self.figures
            if each.movable.is_upside_down
            and each.movable.module in _CREATURES
            and abs(self._centre(each).real) < each.size / 4
            and not each.is_placed_by_hand
        ]

    @cached_property
    def _logo(self) -> Posed | None:
        return next((x for x in reversed(self.figures) if x.movable.kind is Kind.LOGO), None)

    def astray(self, new: Addition, at: Complexes, half_height: float) -> Numbers:
        """Return the cost of places as such: a logo belongs in the middle, and a name under it."""
        width, height = self.cloth.layout.size
        aside, up = abs(at.real) / width, at.imag / height
        if not new.kind.stands_once:
            return np.asarray(0.1 * (np.sqrt(aside) + up))
        signs = (aside > 0.27) & bool(new.wording and new.wording.form in _SIGNATURES)
        lopsided = np.where(signs, _SIGNED_ASIDE, _LOPSIDED) * (aside > 0.002)
        cost = _OFF_CENTRE * aside + self._is_symmetric * lopsided
        if new.kind is Kind.LOGO:
            # Low down, it would leave no room for a name.
            return np.asarray(cost + _FAR_OUT * (abs(up - 0.04) - 4 * np.minimum(up, 0)))
        cost = cost + _HIGH_UP * abs(up + 0.36)
        if logo := self._logo:
            foot = complex(self._centre(logo).real, footprint(self.cloth, logo).imag.min())
            step = (at - foot + 1j * half_height) / min(width, height)
            cost += _APART * np.minimum(3 * abs(step) + 10 * abs(step.real), 1)
            cost += _OVERHEAD * (at.imag > foot.imag)
        return np.asarray(cost)

    def harm(self, new: Addition, limit: float = np.inf) -> float:
        """Return the cost of all that an addition would cover, shift or drive out.

        If it is plainly over a `limit`, only a lower bound is worked out.
        """
        cloth, bare = self.cloth, self._pose(new)
        if not bare.makes_room:
            return self._covering(bare, self._guesses)
        before = [holding(each, bare) or each for each in self.figures]
        if any(is_holding(cloth, each, bare) for each in before):
            return self._covering(bare, np.zeros_like(self._fixed))
        weights = self._fixed.copy()
        for each in roundels_under(cloth, bare):
            weights[survey(cloth).settings[each]] = _ON_A_PRINT
        least = 0.7 * self._covering(bare, weights) + self._least_harm[self._under(bare)].sum()
        if least > limit:
            return float(least)
        *after, pose = with_room_for(cloth, bare, before)
        now = {each.id: each for each in after}
        cost = self._in_its_setting(pose) + self._on_a_print(pose)
        cost += _FEET_UP * sum(each.id in now for each in self._feet_up) * bool(new.wording)
        ousted = (x for x in before if x.id not in now and takes_place_of(pose, x))
        replaced = min(ousted, key=lambda each: abs(each.centre - pose.centre), default=None)
        for figure in before:
            if (it := now.get(figure.id)) is None:
                cost += self._loss(figure) * (self._replaced(figure) if figure is replaced else 1)
            elif it is not figure and it != figure:
                change = 1 - (it.size - abs(it.centre - figure.centre) / 2) / figure.size
                change *= 1.4 if figure.movable.disc else 1
                cost += self._loss(figure) * (0.03 + 0.35 * change + 1.1 * change**2)
            elif pose.cartouche and (share := share_under(cloth, it, pose)):
                weights[self._under(it)] = self._weight(it) or _ON_AN_EDIT
                cost += _HALF_HIDDEN * may_yield(cloth, it)
                cost += self._loss(figure) * 2 * share * (it.movable.kind is Kind.SUN)
        return cost + self._covering(pose, weights)

    def _in_its_setting(self, pose: Posed) -> float:
        """Return the cost of being crowded by a band, or of a cartouche and how it sits."""
        beyond = self.lattice.step if pose.cartouche else _BREATHING
        room = margin_round(moved(pose.outlines, self.cloth.onto_cloth), beyond)
        near = self.lattice.index(self.lattice.within(room))
        if not pose.cartouche:
            crowding = self._needs_cartouche | self.lattice.hem
            return _CROWDED * float(np.sqrt(crowding[near].mean()))
        if not self._on_frame[near].any():
            return _CARTOUCHE
        in_field = 1 - float(survey(self.cloth).frame[near].mean())
        return _CARTOUCHE / 2 + _JUTTING * in_field + _ASKEW_ON_THE_FRAME * self._is_askew(pose)

    def _on_a_print(self, pose: Posed) -> float:
        if not self.cloth.takes_words_last:
            return 0
        cost, side = 0.0, min(self.cloth.layout.size)
        for _outlines, size, move in in_the_way(
            self.cloth, [pose], arranged(self.cloth, self.edits)
        ):
            cost += (size / side) ** 2 * (1 - move.scale if move and move.scale < 1 else 1)
        return _HOLE * cost

    def likely_places(self, new: Addition, astray: Numbers) -> list[complex]:
        """Return a few places that are worth trying, given what each of the lattice's costs."""
        pose, points = self._pose(replace(new, centre=(0.5, 0.5))), self.lattice.points
        bare = footprint(self.cloth, pose)
        costs = np.sqrt(self._means(self._guesses, bare)) + astray
        if not pose.makes_room:
            return [complex(points[costs.argmin()])]
        framed = footprint(self.cloth, in_cartouche(pose, self._scale))
        covering = np.sqrt(self._means(self._guesses + 5 * self._on_frame, framed))
        is_bare = self._means(self._needs_cartouche, bare) == 0
        costs = np.where(is_bare, costs, covering + _CARTOUCHE + astray)
        apart = min(np.ptp(bare.real), np.ptp(bare.imag)) / 3 + self.lattice.step
        found = [*_least(np.where(points.real == 0, costs, np.inf), points, apart, 4)]
        found += _least(costs, points, 2 * apart, 1 if self._is_symmetric else 4)
        if new.kind is Kind.LOGO:
            large = (each for each in self.figures if each.size > pose.size / 2)
            seats = [self._centre(each) for each in large if each.movable.kind is not Kind.PLANT]
            return [*found, 0, *(1j * at.imag if abs(at.real) < 9 else at for at in seats)]
        if self._logo and abs(x := self._centre(self._logo).real) > 1:
            in_line = np.where(abs(points.real - x) <= self.lattice.step / 2, costs, np.inf)
            found += [complex(x, each.imag) for each in _least(in_line, points, apart, 3)]
        found += [1j * self._centre(each).imag for each in self._feet_up]
        return [*found, *self._nameplates(framed)]

    def likely_lockups(self, logo: Addition, words: Addition) -> Iterator[tuple[complex, complex]]:
        """Yield places for a logo, each with that of some words which stand right under it."""
        above, below = (
            footprint(self.cloth, self._pose(replace(each, centre=(0.5, 0.5))))
            for each in (logo, words)
        )
        down = 1j * (above.imag.min() - below.imag.max() - _BREATHING - self.lattice.step)
        points, feet = self.lattice.points, np.concatenate([above, below + down])
        # The creatures that they displace are counted when they are tried.
        taken = np.where(self._needs_cartouche | self.lattice.hem, self._guesses + 2, 0)
        for plant in (each for each in self.figures if each.movable.kind is Kind.PLANT):
            taken[self._under(plant)] = self._guesses[self._under(plant)]
        costs = np.sqrt(self._means(taken, feet)) + self.astray(logo, points + down / 3, 0)
        for at in *_least(costs, points, abs(down) / 5, 3), 0j:
            yield at, at + down

    def likely_levels(self, hub: float, length: float, height: float, least: float) -> list[float]:
        """Return how far above a hub an arc is worth trying, on circles of `least` or more."""
        points, step = self.lattice.points, self.lattice.step
        radii = np.arange(least, min(self.cloth.layout.size) / 2, step)
        levels, guesses = np.concatenate([-radii, radii]), self._guesses + 5 * self._on_frame
        if not len(levels):
            return []
        across, along = (np.linspace(-0.55, 0.55, each) for each in (9, 41))
        flat = (length * along + 1j * height * across[:, None]).ravel()
        bent = 1j * (levels[:, None] + flat.imag) * np.exp(-1j * flat.real / levels[:, None])
        costs = np.sqrt(guesses[self.lattice.index(bent + 1j * hub)].mean(axis=1))
        costs += _HIGH_UP * (levels > 0) + _APART * abs(levels) / radii[-1]
        found = [each.imag for each in _least(costs, 1j * levels, height / 3, 4)]
        if self.cloth.layout.round and self._frame_seats and not hub:
            inside = abs(points[~self.lattice.hem[:-1]]).max() - height / 2 - _BREATHING
            found.append(-min(abs(self._frame_seats[0]), inside))
        return found

    def _pose(self, new: Addition) -> Posed:
        if new.kind.stands_once:
            return added_pose(self.cloth, new)
        # A figure's place is kept in shares of the sheet, but is chosen on the finished cloth.
        at = complex(new.centre[0] - 0.5, 0.5 - new.centre[1])
        at = complex(*np.multiply((at.real, at.imag), self.cloth.layout.size))
        pose = added_pose(self.cloth, replace(new, centre=(0.5, 0.5)))
        step = self.cloth.onto_cloth.inverse.at(at) - pose.centre
        return replace(pose, move=pose.move.then(Transform.to(step)))

    @property
    def _scale(self) -> float:
        return self.cloth.onto_cloth.scale

    def _centre(self, figure: Posed) -> complex:
        return self.cloth.onto_cloth.at(figure.centre)

    def _under(self, figure: Posed) -> NDArray[np.intp]:
        return cells_under(self.cloth, figure)

    def _covering(self, pose: Posed, weights: Numbers) -> float:
        under = self._under(pose)
        return float(
            np.sqrt(np.maximum(weights[under], _ON_THE_HEM * self.lattice.hem[under]).mean())
        )

    def _share(self, figure: Posed) -> float:
        return figure.size * self._scale / min(self.cloth.layout.size)

    def _loss(self, figure: Posed) -> float:
        is_creature, share = figure.movable.module in _CREATURES, self._share(figure)
        if figure in self._feet_up:
            return 0
        is_missed = (is_creature and not figure.movable.is_upside_down) or figure.movable.disc
        if figure.movable.sort.endswith(" head"):
            return _HEAD_LOST * share
        is_enlarged = figure.edit and figure.edit.scale > 1
        return (_ENLARGED_LOST if is_enlarged else _CREATURE_LOST if is_missed else _LOST) * share

    def _weight(self, figure: Posed) -> float:
        """Return the cost of covering a point of a figure that never steps aside, or else 0."""
        if figure.addition:
            return _ON_AN_ADDITION
        if figure.movable.is_stem:
            return _ON_A_STEM
        if figure.movable.disc:
            return _ON_A_SUN
        return _ON_AN_EDIT if figure.is_placed_by_hand else 0

    @cached_property
    def _fixed(self) -> Numbers:
        found = survey(self.cloth)
        if self.cloth.takes_words_last:
            return np.where(found.insets, _ON_A_PRINT, _ON_THE_FRAME * found.bands)
        in_field = np.where(found.insets, _ON_AN_INSET, _ON_A_BAND)
        return np.where(found.frame, _ON_THE_FRAME, in_field) * found.fixed

    @cached_property
    def _least_harm(self) -> Numbers:
        """For each point of a figure, its share of the least that covering all of it costs."""
        costs = np.zeros_like(self._fixed)
        for figure in self.figures:
            if not self._weight(figure):
                under, is_plant = self._under(figure), figure.movable.kind is Kind.PLANT
                costs[under] = (0.7 if is_plant else 0.3) * self._loss(figure) / len(under)
        return costs

    def _replaced(self, figure: Posed) -> float:
        """Return the share of a figure's loss that counts if a logo stands in its place."""
        layout, is_bare = self.cloth.layout, not survey(self.cloth).fixed.any()
        if is_bare and len(self.figures) < 3 and layout.detail is not Detail.TINY:
            return 1  # With nothing else on it, the cloth would no longer be the person's design.
        if figure.movable.disc or layout.round:
            return _REPLACED
        return max(_REPLACED, 1.2 * self._share(figure))

    @cached_property
    def _on_frame(self) -> Cells:
        return survey(self.cloth).frame & survey(self.cloth).fixed

    @cached_property
    def _guesses(self) -> Numbers:
        """About what it costs to cover each point, before anything is tried."""
        costs = self._fixed.copy()
        for figure in self.figures:
            under = self._under(figure)
            costs[under] = np.maximum(costs[under], self._weight(figure) or 2 * self._loss(figure))
        return np.where(self.lattice.hem, _ON_THE_HEM, costs)

    @cached_property
    def _needs_cartouche(self) -> Cells:
        needs = survey(self.cloth).fixed | self.cloth.takes_words_last
        for figure in filter(self._weight, self.figures):
            needs[self._under(figure)] = True
        return needs

    @cached_property
    def _is_symmetric(self) -> bool:
        """Whether the field is much the same to the left and right of its centre line."""
        if self.cloth.takes_words_last:
            return True
        found, (xs, ys) = survey(self.cloth), self.lattice.axes
        ornament = found.fixed & ~found.frame
        for figure in arranged(self.cloth, Edits()):
            ornament[self._under(figure)] = True
        slack = self.lattice.points[abs(self.lattice.points) < 2.1 * self.lattice.step]
        near = self._means(ornament, slack) > 0
        mirrored = near.reshape(len(ys), len(xs))[:, ::-1].ravel()
        return bool(mirrored[ornament[:-1]].sum() >= _SYMMETRIC * ornament[:-1].sum())

    @cached_property
    def _frame_seats(self) -> list[complex]:
        """The middles of the frame's foot, head and right side, of those that it has."""
        points = self.lattice.points[self._on_frame[:-1]]
        sides = ((way, abs(points[np.isclose(np.sign(points), way)])) for way in (-1j, 1j, 1 + 0j))
        return [way * float(out.min() + out.max()) / 2 for way, out in sides if len(out)]

    def _seats_for(self, plate: Complexes) -> list[complex]:
        is_upright = np.ptp(plate.imag) > 1.5 * np.ptp(plate.real)
        return [each for each in self._frame_seats if bool(each.real) == is_upright]

    def _nameplates(self, plate: Complexes) -> Iterator[complex]:
        """Yield the places where a plate sits squarely in the frame, clear of its outer edge."""
        points, found = self.lattice.points, survey(self.cloth)
        has_more = found.edging.any() and (self._on_frame & ~found.edging).any()
        if self.cloth.layout.round:
            reach = abs(points[~self.lattice.hem[:-1]]).max()
            ys = self.lattice.axes[1]
            fits = abs(plate[::7] + 1j * ys[:, None]).max(axis=1) < reach
            yield from (1j * y for y in ys[fits][:1].tolist())
            return
        for seat in self._seats_for(plate):
            way = seat / abs(seat)
            out, is_on_line = (points / way).real, abs((points / way).imag) < 1
            half = (plate / way).real.max()
            furthest = out[~self.lattice.hem[:-1]].max() - half
            if has_more or furthest < abs(seat) - 0.35 * half:
                whole = (found.edging if has_more else self._on_frame)[:-1] & is_on_line & (out > 0)
                furthest = min(
                    furthest, out[whole].min(initial=np.inf) - 1.7 * self.lattice.step - half
                )
            yield way * min(abs(seat), furthest)

    def _is_askew(self, pose: Posed) -> bool:
        """Return whether a plate bites into the frame, and is not set in it."""
        at, near = self._centre(pose), 2 * self.lattice.step
        seats = self._nameplates(footprint(self.cloth, pose) - at)
        return pose.movable.kind is Kind.LOGO or all(abs(at - each) > near for each in seats)

    def _means(self, values: Numbers | Cells, offsets: Complexes) -> Numbers:
        """Return for each point of the lattice the mean of the values at some offsets from it."""
        (xs, ys), step = self.lattice.axes, self.lattice.step
        columns, rows = (
            np.round(each / step).astype(np.intp).clip(-len(axis), len(axis))
            for each, axis in ((offsets.real, xs), (offsets.imag, ys))
        )
        up, across = abs(rows).max(), abs(columns).max()
        grid = values[:-1].reshape(len(ys), len(xs)).astype(float)
        padded = np.pad(grid, [(up, up), (across, across)], mode="edge")
        size = [32 * -(-side // 32) for side in padded.shape]
        mask = np.zeros(size)
        mask[rows + up, columns + across] = 1
        spectrum = np.fft.rfft2(padded, size) * np.fft.rfft2(mask).conj()
        sums = np.fft.irfft2(spectrum, size)[: len(ys), : len(xs)]
        # Rounded, so that equal places tie in the same way on every machine.
        return np.asarray((sums / mask.sum()).round(6).clip(0)).ravel()


def _least(costs: Numbers, points: Complexes, apart: float, count: int) -> Iterator[complex]:
    """Yield the cheapest few points, no two of which are close."""
    for _ in range(count):
        if np.isfinite(costs[best := costs.argmin()]):
            yield complex(points[best])
            costs = np.where(abs(points - points[best]) < apart, np.inf, costs)

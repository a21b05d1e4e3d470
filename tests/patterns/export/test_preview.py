import pytest

from patterns.design import Design
from patterns.export.order import Format, Kind, Order
from patterns.export.preview import preview
from patterns.export.size import Size
from patterns.layouts import Layout
from patterns.system.progress import unwatched
from tests.patterns.export.ordering import PALE_FIELD


def shown(order):
    return preview(Design.from_code(PALE_FIELD), order, 240, unwatched)


def test_a_repeat_is_shown_three_by_three():
    image = shown(Order(Size(450), layout=Layout("repeat")))
    assert image.copy(5, 5, 70, 70) == image.copy(165, 5, 70, 70) == image.copy(5, 165, 70, 70)
    assert image.copy(5, 5, 70, 70) != image.copy(45, 5, 70, 70)


@pytest.mark.parametrize("kind", Kind)
def test_each_kind_shows_the_layout_that_was_ordered(qapp, kind):
    orders = (
        Order(Size(300), Format.PDF, Layout(layout), kind=kind) for layout in ("square", "runner")
    )
    square, runner = map(shown, orders)
    assert square != runner

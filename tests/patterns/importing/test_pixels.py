import numpy as np
import pytest
from scipy import ndimage

from patterns.importing.pixels import highest, opened


@pytest.mark.parametrize("window", [(1, 1), (3, 1), (5, 9), (19, 19), (61, 61)])
def test_the_quick_filters_agree_with_scipy(window):
    planes = np.random.default_rng(0).random((3, 23, 40), np.float32)
    assert np.array_equal(highest(planes, *window), ndimage.maximum_filter(planes, (1, *window)))
    assert np.array_equal(opened(planes[0], *window), ndimage.grey_opening(planes[0], window))

"""Run this after changing the artwork or a composition. It takes about a minute."""

import numpy as np

from app.likeness import MEASUREMENTS
from tools.likeness.measure import measured

np.savez_compressed(MEASUREMENTS, **vars(measured()))

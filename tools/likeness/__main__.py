"""Measure the library again, after a change to the artwork or the genes. It takes a minute."""

import numpy as np

from app.likeness import MEASUREMENTS
from tools.likeness.measure import measured

np.savez_compressed(MEASUREMENTS, **vars(measured()))

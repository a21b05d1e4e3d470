"""Measure the pictures again, after a change to the artwork or the genes, and fit the briefs.

That takes three minutes. After a new panel, or a change in what a style shows, `--briefs` will do.
"""

import argparse

import numpy as np

from app.likeness.measured import PICTURES, TASTES
from tools.likeness.measure import measured
from tools.likeness.panel import fitted_tastes

parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("--briefs", action="store_true", help="leave the pictures as they are")
if not parser.parse_args().briefs:
    np.savez_compressed(PICTURES, **vars(measured()))
np.savez_compressed(TASTES, **vars(fitted_tastes()))

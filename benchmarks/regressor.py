"""`BPRegressor` on XOR, on a file of classes and on a file of ratings.

python -m benchmarks.regressor xor
python -m benchmarks.regressor classes speech.csv    # the class, then the features
python -m benchmarks.regressor ratings forms.csv     # ends in 12 genes and the rating
"""

import argparse
import time
import warnings
from pathlib import Path

import numpy as np
from sklearn.exceptions import ConvergenceWarning
from sklearn.gaussian_process import GaussianProcessRegressor
from sklearn.gaussian_process.kernels import RBF, ConstantKernel, WhiteKernel
from sklearn.linear_model import RidgeCV
from sklearn.preprocessing import OneHotEncoder
from threadpoolctl import threadpool_limits

from benchmarks.tables import cell, print_head, print_row
from patterns.modules import MODULES
from surrogate import BPRegressor


def xor(seeds: range) -> None:
    corners, targets = np.array([[0, 0], [0, 1], [1, 0], [1, 1]]), np.array([0, 1, 1, 0])
    errors, seconds = [], []
    for seed in seeds:
        started = time.process_time()
        model = BPRegressor(hidden=10, solver="ga", random_state=seed).fit(corners, targets)
        seconds.append(time.process_time() - started)
        errors.append(np.abs(model.predict(corners) - targets).max())
    print(f"Every output within 0.1: {np.sum(np.less(errors, 0.1))} of {len(seeds)} seeds")
    print(f"Largest error: {max(errors):.3f}")
    print(f"Processor time: median {np.median(seconds):.2f} s, longest {max(seconds):.2f} s")


def classes(path: Path, seeds: range) -> None:
    """Three quarters of the rows train, with one-hot targets; the rest test."""
    table = np.loadtxt(path, delimiter=",", skiprows=1)
    inputs, targets = table[:, 1:], OneHotEncoder(sparse_output=False).fit_transform(table[:, :1])
    models = {"picked from 30": BPRegressor(hidden=30, tune=("hidden",))}
    models |= {f"fixed at {units}": BPRegressor(hidden=units) for units in range(10, 31, 5)}
    print_head("Hidden units", "Right, %", "Units kept", "Longest fit, s")
    for name, model in models.items():
        right, kept, seconds = [], [], []
        for seed in seeds:
            order = np.random.default_rng(seed).permutation(len(table))
            train, test = np.split(order, [3 * len(table) // 4])
            started = time.process_time()
            model.set_params(random_state=seed).fit(inputs[train], targets[train])
            seconds.append(time.process_time() - started)
            guesses = model.predict(inputs[test]).argmax(axis=1)
            right.append(100 * float(np.mean(guesses == targets[test].argmax(axis=1))))
            kept.append(model.n_hidden_)
        print_row(name, cell(right, 1), kept, f"{max(seconds):.1f}")


def ratings(path: Path, seeds: range) -> None:
    """Print the correlation with all the ratings that were left out of training."""
    table = np.genfromtxt(path, delimiter=",", skip_header=1)
    genes, scores = table[:, -1 - len(MODULES) : -1], table[:, -1]
    codings = {"one-hot": OneHotEncoder(sparse_output=False).fit_transform(genes), "integer": genes}
    kernel = ConstantKernel() * RBF(4, (1, 100)) + WhiteKernel(0.5)
    peers = [RidgeCV(np.logspace(-2, 3, 20)), GaussianProcessRegressor(kernel, normalize_y=True)]
    warnings.simplefilter("ignore", ConvergenceWarning)
    print_head("Inputs", "Rows", "BPRegressor", "Ridge", "Gaussian process", "Against the better")
    for coding, inputs in codings.items():
        for rows in (45, 105, 225):
            found = np.empty((1 + len(peers), len(seeds)))
            for run, seed in enumerate(seeds):
                order = np.random.default_rng([seed, rows]).permutation(len(table))
                train, test = np.split(order, [rows])
                for place, model in enumerate([BPRegressor(random_state=seed), *peers]):
                    predicted = model.fit(inputs[train], scores[train]).predict(inputs[test])
                    # Constant predictions rank nothing.
                    varied = np.ptp(predicted) > 0
                    found[place, run] = np.corrcoef(predicted, scores[test])[0, 1] if varied else 0
            means = found.mean(axis=1)
            lead = found[0] - found[1 + means[1:].argmax()]
            print_row(coding, rows, *(f"{mean:.3f}" for mean in means), cell(lead.tolist(), 3))


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawTextHelpFormatter
    )
    parser.add_argument("task", choices=["xor", "classes", "ratings"])
    parser.add_argument("file", type=Path, nargs="?", help="CSV with a header")
    parser.add_argument("--seeds", type=int, help="by default 100, 5 and 30 for the three tasks")
    parser.add_argument("--first-seed", type=int, default=1000)
    arguments = parser.parse_args()
    count = arguments.seeds or {"xor": 100, "classes": 5, "ratings": 30}[arguments.task]
    seeds = range(arguments.first_seed, arguments.first_seed + count)
    if arguments.task == "xor":
        xor(seeds)
    elif arguments.file is None:
        parser.error(f"{arguments.task} needs a file")
    else:
        with threadpool_limits(1):
            (classes if arguments.task == "classes" else ratings)(arguments.file, seeds)


if __name__ == "__main__":
    main()

"""The one network, and the ways to train it.

`network` has its shape and its loss. `solvers` and `levenberg` train it, `validation` holds rows
out, and `tuning` lets the GA help. `estimator` is `BPRegressor`, whose data `regression` prepares.
"""

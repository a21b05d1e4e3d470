"""How `bpcm-plus` learns a person's taste; see docs/method.md.

`observations` turns a history into rows, and `censoring` lets those that are only bounds stand as
Gaussians. A `fit` trains the `wide` network on them under some `hyperparameters`, which `evidence`
and k-fold `validation` choose. `learning` does all that in order, and gives a `model`, from which
`acquisition` chooses what to show, and `spacing` keeps those apart. What is assumed about people is
in `priors`.
"""

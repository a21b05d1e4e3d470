"""Evidence about the methods, from simulated raters (`trials`) or saved sessions (`designs`).

Both become `Sitting`s, from which `tables` and `figures` make the same results.
"""

"""The folder of results that `laran bench` and `laran report` both write."""

from collections.abc import Sequence
from pathlib import Path

from app.bench.designs import Row
from app.bench.figures import curve_png
from app.bench.sitting import Sitting
from app.bench.tables import markdown_table, sittings_csv, spreadsheet
from patterns.atomic import replacing

TABLE, SITTINGS, DESIGNS = "table.md", "sittings.csv", "designs.csv"
FIGURES = {"mean-fitness.png": "mean_fitness", "distinct-designs.png": "distinct"}


def prepare_folder(folder: Path, force: bool) -> None:
    """Fail before the work, not after it."""
    if folder.exists() and not folder.is_dir():
        raise NotADirectoryError(f"“{folder}” is a file. Name a folder for the results.")
    for name in (TABLE, SITTINGS, DESIGNS, *FIGURES):
        if (folder / name).exists() and not force:
            raise FileExistsError(f"“{folder / name}” exists. Name another folder, or add --force.")
    folder.mkdir(parents=True, exist_ok=True)


def write_results(
    folder: Path, sittings: Sequence[Sitting], caption: str, designs: Sequence[Row] = ()
) -> str:
    """Returns the table, under its caption."""
    table = f"{caption}. Means with 95% confidence intervals.\n\n{markdown_table(sittings)}"
    files = {TABLE: table.encode(), SITTINGS: sittings_csv(sittings)}
    files |= {name: curve_png(sittings, curve, caption) for name, curve in FIGURES.items()}
    if designs:
        files[DESIGNS] = spreadsheet(designs)
    for name, content in files.items():
        with replacing(folder / name) as file:
            file.write(content)
    return table

"""The folder of results that `laran bench`, `laran report` and `laran study report` write."""

from collections.abc import Mapping, Sequence
from pathlib import Path

from app.bench.designs import Row
from app.bench.sitting import Sitting
from app.bench.tables import markdown_table, sitting_row, spreadsheet
from patterns.system.atomic import replacing
from patterns.system.presence import exists, is_folder

TABLE, SITTINGS, DESIGNS = "table.md", "sittings.csv", "designs.csv"
FIGURES = {
    "mean-fitness.png": "mean_fitness",
    "distinct-designs.png": "distinct",
    "distinct-count.png": "distinct_count",
}


def prepare_folder(folder: Path, force: bool) -> None:
    """Create the results folder, or raise OSError if it holds results and `force` is off."""
    if exists(folder) and not is_folder(folder):
        raise NotADirectoryError(f"“{folder}” is a file. Name a folder for the results.")
    for name in (TABLE, SITTINGS, DESIGNS, *FIGURES):
        if exists(folder / name) and not force:
            raise FileExistsError(f"“{folder / name}” exists. Name another folder, or add --force.")
    folder.mkdir(parents=True, exist_ok=True)


def write_results(
    folder: Path, sittings: Sequence[Sitting], caption: str, designs: Sequence[Row] = ()
) -> str:
    """Write the table, sheets and figures, and return the table under its caption."""
    table = f"{caption}. Means with 95% confidence intervals.\n\n{markdown_table(sittings)}"
    sheets = {SITTINGS: list(map(sitting_row, sittings)), DESIGNS: designs}
    write_files(folder, table, sheets, sittings, caption)
    return table


def write_files(
    folder: Path,
    table: str,
    sheets: Mapping[str, Sequence[Row]],
    sittings: Sequence[Sitting],
    caption: str,
) -> None:
    """Write the table, each sheet that has rows, and the figures of `sittings`."""
    from app.bench.figures import curve_png  # Matplotlib would delay every refusal, and --help.

    files = {TABLE: table.encode()}
    files |= {name: spreadsheet(rows) for name, rows in sheets.items() if rows}
    files |= {name: curve_png(sittings, curve, caption) for name, curve in FIGURES.items()}
    for name, content in files.items():
        with replacing(folder / name) as file:
            file.write(content)

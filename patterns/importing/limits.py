"""What Laran refuses to import, and the refusals that several readers share."""

from patterns.errors import InputError
from patterns.system.language import _

MAX_FILE_BYTES = 500_000_000
"""Room for a 50-megapixel scan as an uncompressed 16-bit TIFF."""
MAX_PIXELS = 120_000_000
MAX_SVG_BYTES = 64_000_000
"""After unpacking, for an SVGZ."""
MAX_ELEMENTS = 200_000
"""With every clone counted in full."""
MAX_DEPTH = 200
MAX_EMBEDDING = 3
"""An SVG as an image in an SVG, and so on."""
MAX_SECONDS = 10
"""Of processor time, so that a busy machine refuses no good file."""
MAX_WAIT_SECONDS = 60
"""By the clock. Windows has only this limit."""
MAX_MEMORY_BYTES = 3_000_000_000
READERS = 2
"""Files that are read at once. Each may take a gigabyte."""

REFUSED = 3
"""The reader's exit status when it answers with a message."""
FAILED = 4
"""Its status when it meets a bug, and answers with the traceback."""


class NoDrawingError(InputError):
    def __init__(self) -> None:
        super().__init__(_("There is no drawing in it: the page is blank, or too faint to trace."))


class UnknownKindError(InputError):
    def __init__(self) -> None:
        super().__init__(_("It is not a drawing file. Use SVG, PDF, PNG, JPEG, HEIC or TIFF."))


def damaged(detail: object) -> InputError:
    message = _("The file is damaged or incomplete ({detail}). Save or copy it again.")
    return InputError(message.format(detail=" ".join(str(detail).split())[:160]))


def too_many_pixels() -> InputError:
    message = _("The picture has more than {limit} megapixels. Save a smaller copy.")
    return InputError(message.format(limit=MAX_PIXELS // 1_000_000))

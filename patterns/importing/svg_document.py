"""Parses an SVG within Laran's limits, and leaves nothing in it that points outside it."""

import base64
import binascii
import gzip
import io
import re
import zlib
from collections.abc import Iterator
from contextlib import suppress
from typing import BinaryIO
from urllib.parse import unquote, unquote_to_bytes

from lxml import etree
from PIL import UnidentifiedImageError

from patterns.errors import InputError
from patterns.importing import limits
from patterns.importing.bitmap import JPEG_SIGNATURE, open_image
from patterns.system.language import _

Element = etree._Element

SVG = "http://www.w3.org/2000/svg"
DATA_URL = re.compile(r"data:([^,]*),(.*)", re.DOTALL | re.IGNORECASE)


def parse(file: BinaryIO) -> Element:
    """The root of an SVG or SVGZ, with its own entities expanded and no others fetched."""
    markup = _unpacked(file)
    # `huge_tree` admits embedded photos; the parser still refuses entities that multiply.
    # `recover` lets pass the slips with namespaces that editors make, but nothing fatal.
    parser = etree.XMLParser(
        resolve_entities="internal",  # type: ignore[arg-type]
        no_network=True,
        huge_tree=True,
        recover=True,
        remove_comments=True,
        remove_pis=True,
    )
    if b"<svg" not in markup.replace(b"\0", b"") and b":svg" not in markup:
        raise limits.UnknownKindError
    with suppress(etree.XMLSyntaxError):
        root = etree.fromstring(markup.strip(b" \t\r\n"), parser)
    for error in parser.error_log:
        # The second is the older parser's name for it, in the wheel for Windows.
        if error.type_name in ("ERR_RESOURCE_LIMIT", "ERR_ENTITY_LOOP"):
            raise _too_complex()
        if error.level_name == "FATAL" or "ENTITY" in error.type_name:
            place = _("line {line}: {fault}").format(line=error.line, fault=error.message)
            raise limits.damaged(place)
    if _name(root) != "svg":
        raise limits.UnknownKindError
    _check_size(root)
    return root


def seal(root: Element, embedding: int = 0) -> list[tuple[Element, str]]:
    """Keep only references within the document and checked, embedded pictures.

    Returns the elements that showed another file, each with that file's name.
    """
    linked = []
    for element, attribute, target in list(_references(root)):
        # On these two, the renderer can take even "#name" for the name of a file.
        is_picture = _name(element) in ("image", "feImage")
        is_inside = target.startswith("#")
        del element.attrib[attribute]
        if is_inside and not is_picture:
            element.set("href", target)
        elif is_picture and (embedded := DATA_URL.match(target)):
            element.set("href", _checked_picture(embedded, embedding))
        elif target and not is_inside and (is_picture or _name(element) == "use"):
            linked.append((element, unquote(target)))
    return linked


def data_url(kind: str, content: bytes) -> str:
    return f"data:image/{kind};base64,{base64.b64encode(content).decode()}"


def needs_link(target: str) -> InputError:
    message = _("It needs the linked image “{name}”. Embed the image, or import it by itself.")
    return InputError(message.format(name=re.split(r"[/\\]", " ".join(target.split()))[-1][:80]))


def _unpacked(file: BinaryIO) -> bytes:
    file.seek(0)
    is_packed = file.read(2) == b"\x1f\x8b"
    file.seek(0)
    try:
        markup = (gzip.GzipFile(fileobj=file) if is_packed else file).read(limits.MAX_SVG_BYTES + 1)
    except (OSError, EOFError, zlib.error) as error:
        raise limits.damaged(error) from error
    if len(markup) > limits.MAX_SVG_BYTES:
        message = _("It is no picture, and an SVG may hold at most {limit} MB. Export it as PNG.")
        raise InputError(message.format(limit=limits.MAX_SVG_BYTES // 1_000_000))
    return markup


def _name(element: Element) -> str:
    return element.tag.rpartition("}")[2]


def _references(root: Element) -> Iterator[tuple[Element, str, str]]:
    for element in root.iter(etree.Element):
        for attribute, target in element.items():
            if re.split("[}:]", str(attribute))[-1] == "href":
                yield element, str(attribute), str(target).strip()


def _checked_picture(embedded: re.Match[str], embedding: int) -> str:
    """The embedded picture written afresh, so that it meets the limits of any other file."""
    content = unquote_to_bytes(embedded[2])
    try:
        file = io.BytesIO(base64.b64decode(content + b"==") if "base64" in embedded[1] else content)
    except binascii.Error as error:
        raise limits.damaged(error) from error
    try:
        image = open_image(file)
    except UnidentifiedImageError:
        if embedding == limits.MAX_EMBEDDING:
            raise _too_complex() from None
        try:
            inner = parse(file)
        except limits.UnknownKindError:
            raise limits.damaged(_("a picture in it cannot be read")) from None
        if linked := seal(inner, embedding + 1):
            raise needs_link(linked[0][1]) from None
        return data_url("svg+xml", etree.tostring(inner))
    # A photo stays a JPEG, which keeps the markup small and so the rendering quick.
    kind = "jpeg" if file.getvalue().startswith(JPEG_SIGNATURE) else "png"
    image.save(afresh := io.BytesIO(), kind, quality=97, subsampling=0, compress_level=0)
    return data_url(kind, afresh.getvalue())


def _check_size(root: Element) -> None:
    """Counts what the renderer would build, in which clones of clones multiply."""
    by_id = {f"#{element.get('id')}": element for element in root.iterfind(".//*[@id]")}
    clones = {
        element: by_id[target]
        for element, _attribute, target in _references(root)
        if _name(element) == "use" and target in by_id
    }
    counts: dict[Element, int] = {}

    def count(element: Element, depth: int) -> int:
        if element not in counts:
            counts[element] = 1  # A clone of its own ancestor is not drawn.
            parts = [*element, clones[element]] if element in clones else element
            if depth > limits.MAX_DEPTH or len(counts) > limits.MAX_ELEMENTS:
                raise _too_complex()
            counts[element] += sum(count(part, depth + 1) for part in parts)
        return counts[element]

    if count(root, 0) > limits.MAX_ELEMENTS:
        raise _too_complex()


def _too_complex() -> InputError:
    message = _(
        "The SVG is too complex: over {elements:,} elements, or nested too deeply. "
        "Simplify it, or export it as PNG."
    )
    return InputError(message.format(elements=limits.MAX_ELEMENTS))

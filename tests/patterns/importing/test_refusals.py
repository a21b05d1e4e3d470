"""A file that will not do gets a message that names the cause, and reaches nothing outside it."""

import gzip
import io
import os
import select
import socket
import struct
import subprocess
import zlib

import pytest
from PIL import Image
from pypdf import PdfWriter

from patterns.errors import InputError
from patterns.importing import limits
from patterns.importing.reading import read_ink
from patterns.importing.source import open_source
from tests.patterns.importing.samples import (
    FISH,
    ONE_FISH,
    embedded,
    ink_of,
    likeness,
    saved,
    svg,
    traced,
)
from tests.platforms import posix_only


def half_of(name):
    content = (ONE_FISH / name).read_bytes()
    return content[: len(content) // 2]


def png_claiming(width, height):
    content = saved(Image.new("1", (8, 8)))
    header = b"IHDR" + struct.pack(">II", width, height) + content[24:29]
    return content[:12] + header + struct.pack(">I", zlib.crc32(header)) + content[33:]


def pdf(content, resources="", *more):
    """The reader mends the missing table of objects."""
    objects = (
        "<</Type/Catalog/Pages 2 0 R>>",
        "<</Type/Pages/Kids[3 0 R]/Count 1>>",
        f"<</Type/Page/MediaBox[0 0 100 100]/Contents 4 0 R/Resources<<{resources}>>>>",
        f"<</Length {len(content)}>>stream\n{content}\nendstream",
        *more,
    )
    body = "".join(f"{number} 0 obj\n{each}\nendobj\n" for number, each in enumerate(objects, 1))
    return f"%PDF-1.5\n{body}trailer<</Root 1 0 R>>\n%%EOF".encode()


def pdf_picture(side, more=""):
    kind = "/Subtype/Image/ColorSpace/DeviceGray/BitsPerComponent 8"
    return f"<<{kind}/Width {side}/Height {side}/Length 1{more}>>stream\nx\nendstream"


def locked_pdf():
    writer = PdfWriter()
    writer.add_blank_page(9, 9)
    writer.encrypt("secret")
    writer.write(file := io.BytesIO())
    return file.getvalue()


def clones_of_clones():
    levels = "".join(f'<g id="g{n + 1}">' + f'<use href="#g{n}"/>' * 10 + "</g>" for n in range(9))
    return svg(f'<g id="g0">{FISH}</g>{levels}')


def entities_of_entities():
    levels = "".join(f'<!ENTITY e{n + 1} "{f"&e{n};" * 10}">' for n in range(9))
    return f'<!DOCTYPE svg [<!ENTITY e0 "fish">{levels}]>{svg("<desc>&e9;</desc>")}'


def svgs_in_svgs():
    content = svg(FISH)
    for _ in range(limits.MAX_EMBEDDING + 1):
        content = svg(embedded(content.encode(), "svg+xml"))
    return content


REFUSED = {
    "empty": (lambda: b"", "empty"),
    "text": (lambda: "fish\n", "not a drawing file"),
    "web page": (lambda: f"<html><body>{svg(FISH)}</body></html>", "not a drawing file"),
    "pdf": (lambda: b"%PDF-1.7\n", "damaged"),
    "heic": (lambda: b"\0\0\0\x18ftypheic\0\0\0\0", "damaged"),
    "postscript": (lambda: b"%!PS-Adobe-3.0\n", "cannot read PostScript"),
    "locked pdf": (locked_pdf, "password"),
    "blank pdf": (lambda: pdf(""), "no drawing"),
    "many pixels in a pdf": (
        lambda: pdf("/P Do", "/XObject<</P 5 0 R>>", pdf_picture(20_000)),
        "120 megapixels",
    ),
    "illustrator alone": (
        lambda: pdf(
            "BT /F 2 Tf (File that was saved without PDF Content.) Tj ET",
            "/Font<</F<</Subtype/Type1/BaseFont/Helvetica>>>>",
        ),
        "PDF Compatible",
    ),
    "half a png": (lambda: half_of("plain.png"), "damaged"),
    "half a jpeg": (lambda: half_of("uneven-light.jpg"), "damaged"),
    "half an svg": (lambda: half_of("plain.svg"), "damaged"),
    "half an svgz": (lambda: half_of("compressed.svgz"), "damaged"),
    "the start of a tiff": (lambda: saved(Image.new("L", (9, 9)), "TIFF")[:20], "damaged"),
    "the start of a webp": (lambda: saved(Image.new("L", (9, 9)), "WEBP")[:20], "damaged"),
    "many pixels": (lambda: png_claiming(12_000, 11_000), "120 megapixels"),
    "very many pixels": (lambda: png_claiming(90_000, 90_000), "120 megapixels"),
    "many embedded pixels": (
        lambda: svg(embedded(png_claiming(90_000, 90_000), "png")),
        "120 megapixels",
    ),
    "much unpacked": (lambda: gzip.compress(b"<svg>" + b" " * limits.MAX_SVG_BYTES, 1), "64 MB"),
    "deep groups": (lambda: svg("<g>" * 300 + FISH + "</g>" * 300), "too complex"),
    "very deep groups": (lambda: svg("<g>" * 9000 + FISH + "</g>" * 9000), "too complex"),
    "clones of clones": (clones_of_clones, "too complex"),
    "entities of entities": (entities_of_entities, "too complex"),
    "svgs in svgs": (svgs_in_svgs, "too complex"),
}


@pytest.mark.parametrize("kind", REFUSED)
def test_the_message_names_the_cause(kind):
    make, cause = REFUSED[kind]
    with pytest.raises(InputError, match=cause):
        ink_of(make())


@pytest.fixture
def neighbour(tmp_path, monkeypatch):
    """A black square beside the SVG, which would show if it were ever read."""
    monkeypatch.chdir(tmp_path)
    for name in ("square.png", "#square"):
        Image.new("L", (50, 50)).save(name, "PNG")
    return tmp_path / "square.png"


def showing(target, element="image", attribute="xlink:href"):
    return f'<{element} {attribute}="{target}" width="200" height="100"/>'


@pytest.mark.parametrize(
    "make",
    [
        lambda path: showing(path),
        lambda path: showing(path.name, attribute="href"),
        lambda path: showing(f" {path.as_uri()}"),
        lambda path: showing(f"{path}#part", "use"),
        lambda path: (
            f'<filter id="f">{showing(path, "feImage")}</filter><g filter="url(#f)">{FISH}</g>'
        ),
        lambda path: embedded(svg(showing(path)).encode(), "svg+xml"),
    ],
    ids=["path", "name", "address", "clone", "filter", "nested"],
)
def test_an_svg_that_needs_a_linked_image_says_so(neighbour, make):
    with pytest.raises(InputError, match=r"needs the linked image “square\.png"):
        ink_of(svg(FISH + make(neighbour)))


def test_a_name_that_looks_internal_is_not_looked_for_on_disk(neighbour):
    source = open_source(io.BytesIO(svg(showing("#square")).encode()))
    assert source.view((0, 0, 1, 1), 50).getbbox() is None


def test_a_pdf_does_not_bring_in_another_file(neighbour):
    Image.new("L", (50, 50), 200).save("square.jpg")
    linked = pdf_picture(50, "/F(square.jpg)/FFilter/DCTDecode")
    content = pdf("100 0 0 100 0 0 cm /P Do", "/XObject<</P 5 0 R>>", linked)
    shown = open_source(io.BytesIO(content)).view((0, 0.5, 1, 1), 50)
    assert shown.getpixel((25, 12))[0] in (0, 255)


def test_an_entity_does_not_bring_in_another_file(tmp_path):
    part = tmp_path / "part.xml"
    part.write_text(FISH)
    with pytest.raises(InputError, match="damaged"):
        ink_of(f'<!DOCTYPE svg [<!ENTITY part SYSTEM "{part.as_uri()}">]>{svg("&part;")}')


@posix_only
def test_references_that_are_not_needed_are_not_followed(tmp_path):
    # Opening a pipe that nobody writes to would hang until the time limit.
    pipe, path = tmp_path / "pipe", tmp_path / "fish.svg"
    os.mkfifo(pipe)
    with socket.create_server(("127.0.0.1", 0)) as server:
        targets = pipe, f"http://127.0.0.1:{server.getsockname()[1]}/fish"
        references = "".join(
            f"<style>@import url({target}); @font-face {{ src: url({target}) }}</style>"
            f'<g display="none">{showing(target)}</g><script href="{target}"/>'
            f'<a href="{target}" style="fill: url({target}#paint) black">{FISH}</a>'
            for target in targets
        )
        prolog = f'<?xml-stylesheet href="{targets[1]}"?><!DOCTYPE svg SYSTEM "{pipe}">'
        path.write_text(prolog + svg(references))
        assert likeness(traced(read_ink(path))) >= 0.95
        assert select.select([server], [], [], 0)[0] == []


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda path: None, "no such file"),
        (lambda path: path.mkdir(), "folder"),
        (lambda path: path.touch() or os.truncate(path, limits.MAX_FILE_BYTES + 1), "500 MB"),
    ],
)
def test_a_path_that_will_not_do_is_named(tmp_path, make, cause):
    make(path := tmp_path / "鱼.png")
    with pytest.raises(InputError, match=f"“鱼.png”.*{cause}"):
        read_ink(path)


@pytest.fixture
def readers(monkeypatch):
    """Every process that is started."""
    started = []

    class Recorded(subprocess.Popen):
        def __init__(self, *arguments, **options):
            super().__init__(*arguments, **options)
            started.append(self)

    monkeypatch.setattr(subprocess, "Popen", Recorded)
    return started


@pytest.mark.parametrize(
    "limit", [pytest.param("MAX_SECONDS", marks=posix_only), "MAX_WAIT_SECONDS"]
)
def test_the_reader_is_stopped_at_the_time_limit(monkeypatch, readers, limit):
    monkeypatch.setattr(limits, limit, 0.01)
    with pytest.raises(InputError, match="seconds"):
        read_ink(ONE_FISH / "plain.svg")
    assert readers[0].returncode not in (None, 0)


def test_the_reader_is_stopped_by_cancelling(readers):
    def cancel(_share):
        raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        read_ink(ONE_FISH / "plain.svg", cancel)
    assert readers[0].returncode not in (None, 0)


def test_a_bug_in_the_reader_is_not_blamed_on_the_file(tmp_path, monkeypatch):
    # Python runs this at the reader's start, where it breaks a function that the reader needs.
    (tmp_path / "sitecustomize.py").write_text("import numpy; numpy.quantile = lambda *_: int('x')")
    monkeypatch.setenv("PYTHONPATH", str(tmp_path))
    with pytest.raises(RuntimeError, match="ValueError: invalid literal"):
        read_ink(ONE_FISH / "plain.png")


def test_a_reader_that_dies_gives_a_message(readers):
    with pytest.raises(InputError, match="too complex or too damaged"):
        read_ink(ONE_FISH / "plain.svg", lambda _share: readers[0].kill())

import zlib

import msgspec
import numpy as np
import pytest

from patterns.errors import InputError
from patterns.library import ARTWORK, SUFFIX, built_in_bytes, built_in_motif
from patterns.motif import decode_motif, encode_motif


def stored(key):
    return msgspec.msgpack.decode(zlib.decompress(encode_motif(built_in_motif(key))))


def packed(fields):
    return zlib.compress(msgspec.msgpack.encode(fields))


def stored_ring(points):
    return [len(points)], np.diff(np.array(points) * 64, axis=0, prepend=0).astype("<i4").tobytes()


SPECK = stored_ring([(0, 0), (9, 0), (0, 9)])
FAR_OFF = stored_ring([(500, 0), (509, 0), (500, 9)])


@pytest.mark.parametrize("key", ["bird-0", "guard-1", "ground-0", "ground-2"])
def test_a_motif_is_stored_as_it_was_read(key):
    motif = built_in_motif(key)
    again = decode_motif(encode_motif(motif))
    assert np.array_equal(again.shape.points, motif.shape.points)
    assert (again.name, again.pitch) == (motif.name, motif.pitch)
    assert encode_motif(again) == encode_motif(motif)


def test_all_shipped_artwork_passes_the_checks_that_loading_it_skips():
    files = list(ARTWORK.rglob(f"*{SUFFIX}"))
    assert files
    for file in files:
        # Packed anew, or a motif that is loaded already would be returned as it is.
        decode_motif(zlib.compress(zlib.decompress(file.read_bytes()), level=0))


@pytest.mark.parametrize(
    ("key", "changes"),
    [
        ("guard-0", {"pitch": 0.001}),
        ("guard-0", {"pitch": float("nan")}),
        ("guard-0", {"shape": stored_ring([(0, 0), (900, 0), (0, 1)] * 50)}),
        ("bird-0", {"shape": stored_ring([(0, 0), (50_000, 0), (0, 1)])}),
        ("bird-0", {"shape": stored_ring([(5, 5)] * 3)}),
        ("bird-0", {"shape": stored_ring([(0, 0), (900, 0), (0, 900)] * 500)}),
        ("bird-0", {"shape": stored_ring([(0, 0), (2, 0), (0, 2)])}),
        ("bird-0", {"silhouette": ([4], stored_ring([(0, 0), (9, 0), (0, 9)])[1])}),
        ("bird-0", {"silhouette": ([3], b"odd")}),
        ("bird-0", {"great": {"shape": SPECK, "silhouette": FAR_OFF}}),
        ("bird-0", {"role": "filler"}),
        ("ground-0", {"role": "figure"}),
        ("ground-0", {"ground": {}}),
    ],
)
def test_a_motif_that_could_not_be_drawn_is_refused(key, changes):
    with pytest.raises(InputError, match="stored motif is damaged"):
        decode_motif(packed(stored(key) | changes))


@pytest.mark.parametrize(
    "changes",
    [
        {"inked": []},
        {"inked": [(7, stored_ring([(0, 0), (9, 0), (0, 9)]))]},
        {"inked": [(0, stored_ring([(0, 0), (900, 0), (0, 9)]))]},
        {"buds": [(float("nan"), 0, 0, True)]},
        {"buds": [(0, 0, float("inf"), True)]},
        {"buds": [(0, 0, 0, True)] * 500},
    ],
)
def test_a_sprig_that_could_not_be_grown_is_refused(changes):
    fields = stored("ground-1")
    fields["ground"]["growing"][0] |= changes
    with pytest.raises(InputError, match="stored motif is damaged"):
        decode_motif(packed(fields))


def test_a_name_that_is_not_text_is_refused():
    unpacked = msgspec.msgpack.encode(stored("guard-0")).replace(b"Rope", b"\xff" * 4)
    with pytest.raises(InputError, match="stored motif is damaged"):
        decode_motif(zlib.compress(unpacked))


@pytest.mark.parametrize("cut", [0, 5, 500])
def test_a_truncated_motif_is_refused(cut):
    with pytest.raises(InputError, match="stored motif is damaged"):
        decode_motif(encode_motif(built_in_motif("bird-0"))[:cut])


def test_a_motif_that_is_in_use_stays_one_object_when_the_cache_has_forgotten_it():
    bird = built_in_motif("bird-7")
    decode_motif.cache_clear()
    assert decode_motif(built_in_bytes("bird-7")) is bird

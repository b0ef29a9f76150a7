"""Unites subsets of one font. They keep its glyph numbers, so no page has to change, and the
font's own file is not needed: that serves system fonts as well as ours."""

import struct
from collections.abc import Callable, Collection, Sequence
from io import BytesIO
from itertools import accumulate, pairwise
from typing import Any, NamedTuple

from fontTools.ttLib.sfnt import SFNTReader, SFNTWriter

from rulepress.cache import digest

# Where the OpenType specification puts the fields that change, in bytes from a table's start.
_HEAD_CHECKSUM, _HEAD_DATES, _HEAD_LONG_OFFSETS = slice(8, 12), slice(20, 36), slice(50, 52)
_HHEA_METRICS = slice(34, 36)
_MAXP_GLYPHS = slice(4, 6)
_OS2_STYLE = slice(4, 8)  # weight and width, which tell instances of a variable font apart
_IDENTITY = {"head": _HEAD_DATES, "name": slice(None), "OS/2": _OS2_STYLE}
_GLYPH_HEADER, _COMPONENT = 10, 6  # lengths
_COMPONENT_EXTRAS = {0x01: 2, 0x08: 2, 0x40: 4, 0x80: 8}  # by flag: long offsets, kinds of scaling
_MORE_COMPONENTS = 0x20
_TABLES_KEPT = ("OS/2", "cmap", "cvt ", "fpgm", "head", "hhea", "name", "post", "prep")


class Subset(NamedTuple):
    read: Callable[[], bytes]  # most subsets add nothing, and are never read
    glyphs: Collection[int]  # those printed


class _Opened(NamedTuple):
    tables: Any
    glyphs: Collection[int]


def font_identity(data: bytes, index: int) -> str:
    """The same for all subsets of a font. `index` matters only in a collection of fonts."""
    tables = SFNTReader(BytesIO(data), fontNumber=index)
    return digest(*(tables[tag][field] for tag, field in _IDENTITY.items() if tag in tables))


def merge_subsets(subsets: Sequence[Subset]) -> bytes:
    """A TrueType file, or a bare CFF font, as the subsets were."""
    needed: list[_Opened] = []
    seen: set[int] = set()
    for read, glyphs in sorted(subsets, key=lambda subset: -len(subset.glyphs)):
        if not needed or not seen.issuperset(glyphs):
            needed.append(_Opened(SFNTReader(BytesIO(read())), glyphs))
            seen.update(glyphs)
    if "CFF " in needed[0].tables:
        from rulepress.pdf.cff import merge_cff

        return merge_cff([(subset.tables["CFF "], subset.glyphs) for subset in needed])
    return _merge_truetype(needed)


def _merge_glyphs(subsets: Sequence[_Opened]) -> tuple[list[bytes], list[bytes]]:
    """Outlines and metrics. A subset keeps the font's numbers only up to its last printed glyph.
    The accents and such that follow were renumbered, so they move past all the others."""
    glyphs = [(_outlines(subset.tables), _metrics(subset.tables)) for subset in subsets]
    ends = [
        min(max(subset.glyphs, default=0) + 1, len(own))
        for subset, (own, _) in zip(subsets, glyphs, strict=True)
    ]
    outlines, metrics = [b""] * max(ends), [bytes(4)] * max(ends)
    for subset, (own, own_metrics), end in zip(subsets, glyphs, ends, strict=True):
        shift = len(outlines) - end
        for glyph in range(end):
            if not outlines[glyph] and (own[glyph] or glyph in subset.glyphs):
                outlines[glyph] = _renumbered(own[glyph], end, shift)
                metrics[glyph] = own_metrics[glyph]
        outlines += [_renumbered(outline, end, shift) for outline in own[end:]]
        metrics += own_metrics[end : len(own)]
    return outlines, metrics


def _renumbered(outline: bytes, start: int, shift: int) -> bytes:
    """Padded to an even length, with `shift` added to its components from number `start` on."""
    data = bytearray(outline + bytes(len(outline) % 2))
    at, more = _GLYPH_HEADER, int.from_bytes(data[:2], signed=True) < 0
    while more:
        flags, component = struct.unpack_from(">HH", data, at)
        if component >= start:
            struct.pack_into(">H", data, at + 2, component + shift)
        at += _COMPONENT + sum(size for flag, size in _COMPONENT_EXTRAS.items() if flags & flag)
        more = bool(flags & _MORE_COMPONENTS)
    return bytes(data)


def _merge_truetype(subsets: Sequence[_Opened]) -> bytes:
    outlines, metrics = _merge_glyphs(subsets)
    count = len(outlines)
    first = subsets[0].tables
    tables = {tag: bytearray(first[tag]) for tag in _TABLES_KEPT if tag in first}
    limits = (struct.iter_unpack(">H", subset.tables["maxp"]) for subset in subsets)
    tables["maxp"] = bytearray().join(max(f)[0].to_bytes(2) for f in zip(*limits, strict=True))
    tables["glyf"] = bytearray().join(outlines) or bytearray(1)
    offsets = accumulate(map(len, outlines), initial=0)
    tables["loca"] = bytearray(struct.pack(f">{count + 1}L", *offsets))
    tables["hmtx"] = bytearray().join(metrics)
    tables["head"][_HEAD_LONG_OFFSETS] = (1).to_bytes(2)
    tables["head"][_HEAD_CHECKSUM] = bytes(4)
    tables["maxp"][_MAXP_GLYPHS] = count.to_bytes(2)
    tables["hhea"][_HHEA_METRICS] = count.to_bytes(2)
    file = BytesIO()
    writer = SFNTWriter(file, len(tables), first.sfntVersion)
    for tag in sorted(tables):
        writer[tag] = bytes(tables[tag])
    writer.close()
    return file.getvalue()


def _outlines(tables: Any) -> list[bytes]:
    code, unit = ("L", 1) if any(tables["head"][_HEAD_LONG_OFFSETS]) else ("H", 2)
    offsets = [offset * unit for (offset,) in struct.iter_unpack(f">{code}", tables["loca"])]
    data = tables["glyf"]
    return [data[start:end] for start, end in pairwise(offsets)]


def _metrics(tables: Any) -> list[bytes]:
    """Each glyph's advance and side bearing. The last glyphs may share one advance."""
    data, whole = tables["hmtx"], 4 * int.from_bytes(tables["hhea"][_HHEA_METRICS])
    own = [data[at : at + 4] for at in range(0, whole, 4)]
    return own + [own[-1][:2] + data[at : at + 2] for at in range(whole, len(data), 2)]

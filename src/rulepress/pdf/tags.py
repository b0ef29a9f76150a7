"""Rebuilds WeasyPrint's tag tree, which has an element for every box and line, as a small one
that PDF/UA allows. It is a fifth of the size, so the file is smaller and the join quicker."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field
from itertools import groupby
from typing import Any, Union

import pydyf

from rulepress.pdf.content import ARTIFACT, Run, follow

HEADINGS = {f"H{level}": level for level in range(1, 7)}
_LINES = {"P", "Link", "Lbl", "Caption", *HEADINGS}  # these hold no paragraphs
_INLINE_WRAPPERS = {"NonStruct", "Span"}
_BLOCK_WRAPPERS = {"Div", "Sect", "Art", "Part"}
_ROW_GROUPS = {"THead", "TBody", "TFoot"}
_PARENTS = {
    "TD": {"TR"},
    "TH": {"TR"},
    "TR": {"Table", *_ROW_GROUPS},
    "LI": {"L"},
    "LBody": {"LI"},
    **{group: {"Table"} for group in _ROW_GROUPS},
}

Kid = Union["Tag", int]


@dataclass(eq=False)
class Tag:
    role: str
    kids: list[Kid]  # tags, and ids of marked content
    entries: dict[str, Any] = field(default_factory=dict)  # more for its PDF dictionary
    annotation: Any = None


class TagReader:
    """Takes the tree out of a `pydyf.PDF`, page by page."""

    def __init__(self, pdf: Any, links: Mapping[int, Any]) -> None:
        self._pdf = pdf
        self._links = links  # the annotations to keep, by object number
        self.marks_in: dict[int, list[int]] = {}  # the text that each annotation covers

    def read(self) -> dict[bytes, list[Tag]]:
        """The top tags of each page, by the page's reference."""
        root = self._take(self._pdf.catalog["StructTreeRoot"])
        self._take(root["ParentTree"])
        by_page: dict[bytes, list[Kid]] = {}
        for reference in self._take(root["K"][0])["K"]:
            element = self._take(reference)
            by_page.setdefault(element["Pg"], []).extend(self._convert(element, "Document"))
        while self._pdf.objects[-1].free == "f":
            self._pdf.objects.pop()
        return {page: _paragraphs(kids) for page, kids in by_page.items()}

    def _take(self, reference: bytes) -> Any:
        taken = follow(self._pdf, reference)
        taken.free = "f"
        return taken

    def _convert(self, element: Any, parent: str) -> list[Kid]:
        role = element["S"][1:]
        if role in _PARENTS and parent not in _PARENTS[role]:
            role = "Div"
        if parent in _LINES and (role in _BLOCK_WRAPPERS or role in ("P", parent, *HEADINGS)):
            role = "Span"
        transparent = role in _INLINE_WRAPPERS or role in _BLOCK_WRAPPERS
        kids: list[Kid] = []
        covering = None
        for kid in element["K"]:
            if isinstance(kid, int):
                kids.append(kid)
            elif (child := self._take(kid))["Type"] == "/OBJR":
                covering = int(child["Obj"].split()[0])
            else:
                kids += self._convert(child, parent if transparent else role)
        if covering is not None:
            self.marks_in[covering] = [kid for kid in kids if isinstance(kid, int)]
            if covering in self._links:
                return [Tag("Link", kids, annotation=self._links[covering])]
        return _tidy(role, kids, element)


def _tidy(role: str, kids: list[Kid], element: Any) -> list[Kid]:
    if role in ("TD", "TH"):
        spans = {name: span for name, span in element.get("A", {}).items() if "Span" in name}
        return [Tag(role, kids, {"A": {"O": "/Table", **spans}} if spans or role == "TH" else {})]
    if role == "Figure":
        return [Tag(role, kids, {"Alt": element["Alt"]})] if "Alt" in element else []
    if role in _INLINE_WRAPPERS or role == "Link" or not kids:
        return kids
    if role in _BLOCK_WRAPPERS:
        return [*_paragraphs(kids)]
    if role == "TR":
        _set_scopes(kids)
    elif role == "L":
        if all(_role(kid) == "L" for kid in kids):  # one list, in columns
            kids = [item for column in kids if isinstance(column, Tag) for item in column.kids]
        kids = _gather(kids, {"LI", "L"}, lambda loose: Tag("LI", [Tag("LBody", loose)]))
    elif role == "LI":
        kids = _list_item(kids)
    return [Tag(role, kids)]


def _role(kid: Kid) -> str:
    return kid.role if isinstance(kid, Tag) else ""


def _gather(kids: list[Kid], allowed: set[str], wrap: Callable[[list[Kid]], Tag]) -> list[Kid]:
    """Wrap each run of kids whose roles are not allowed here."""
    gathered: list[Kid] = []
    for fits, run in groupby(kids, lambda kid: _role(kid) in allowed):
        members = list(run)
        gathered += members if fits else [wrap(members)]
    return gathered


def _paragraphs(kids: list[Kid]) -> list[Tag]:
    blocks = {_role(kid) for kid in kids} - {"", "Link", "Lbl"}
    gathered = _gather(kids, blocks, lambda loose: Tag("P", loose))
    return [kid for kid in gathered if isinstance(kid, Tag)]


def _list_item(kids: list[Kid]) -> list[Kid]:
    """A label, if there is one, and one body."""
    inside = [
        inner
        for kid in kids
        for inner in (kid.kids if isinstance(kid, Tag) and kid.role == "LBody" else [kid])
    ]
    labels = 1 if inside and _role(inside[0]) == "Lbl" else 0
    return [*inside[:labels], Tag("LBody", inside[labels:])]


def _set_scopes(cells: list[Kid]) -> None:
    """A header heads its column when its whole row is headers, and otherwise its row."""
    tags = [cell for cell in cells if isinstance(cell, Tag)]
    scope = "/Row" if any(cell.role == "TD" and cell.kids for cell in tags) else "/Column"
    for cell in tags:
        if cell.role == "TH":
            cell.entries["A"]["Scope"] = scope


def _walk(tags: list[Kid]) -> Iterator[Tag]:
    for tag in tags:
        if isinstance(tag, Tag):
            yield tag
            yield from _walk(tag.kids)


def paragraphs_of(tags: list[Tag]) -> dict[int, Tag]:
    """The tag that holds each mark, looking through links."""
    holders: dict[int, Tag] = {}
    for tag in (tag for tag in _walk([*tags]) if tag.role != "Link"):
        for kid in tag.kids:
            inside = kid.kids if isinstance(kid, Tag) and kid.role == "Link" else [kid]
            holders |= {mark: tag for mark in inside if isinstance(mark, int)}
    return holders


def merge_runs(tags: list[Tag], runs: list[Run]) -> list[Run]:
    """Make one run of those that follow each other in both the drawing and a tag, and number
    them afresh in both. What no tag holds becomes an artifact."""
    everything = list(_walk([*tags]))
    before: dict[int, Kid | None] = {
        kid: previous
        for tag in everything
        for previous, kid in zip([None, *tag.kids], tag.kids, strict=False)
        if isinstance(kid, int)
    }
    merged: list[Run] = []
    numbers: dict[int, int] = {}
    last = None
    for mark, lines in runs:
        if mark is None or mark not in before:
            merged.append(Run(None if mark is None else ARTIFACT, lines))
        elif last is not None and last != ARTIFACT and before[mark] == last:
            merged[-1].lines.extend(lines)
        else:
            merged.append(Run(numbers.setdefault(mark, len(numbers)), lines))
        last = mark
    for tag in everything:
        tag.kids = [
            numbers[kid] if isinstance(kid, int) else kid
            for kid in tag.kids
            if isinstance(kid, Tag) or kid in numbers
        ]
    return merged


class TagWriter:
    """Puts tags into a `pydyf.PDF`, in the place of those that the reader took."""

    def __init__(self, pdf: Any) -> None:
        self._pdf = pdf
        self._parents = pydyf.Array()
        root = self._add(
            Type="/StructTreeRoot", ParentTree=pydyf.Dictionary({"Nums": self._parents})
        )
        self._document = self._add(S="/Document", P=root.reference, K=pydyf.Array())
        root["K"] = self._document.reference
        pdf.catalog["StructTreeRoot"] = root.reference
        self.headings: list[tuple[int, int]] = []

    def write_page(self, page: Any, tags: list[Tag]) -> None:
        holders: dict[int, bytes] = {}
        self._document["K"] += [self._write(tag, self._document, page, holders) for tag in tags]
        page["StructParents"] = self._enter(pydyf.Array(holders[mark] for mark in sorted(holders)))

    def _write(self, tag: Tag, parent: Any, page: Any, holders: dict[int, bytes]) -> bytes:
        element = self._add(S=f"/{tag.role}", P=parent.reference, Pg=page.reference)
        reference: bytes = element.reference
        for name, value in tag.entries.items():
            element[name] = pydyf.Dictionary(value) if isinstance(value, dict) else value
        if tag.role in HEADINGS:
            self.headings.append((element.number, HEADINGS[tag.role]))
        kids: list[Any] = []
        for kid in tag.kids:
            if isinstance(kid, int):
                holders[kid] = reference
            kids.append(kid if isinstance(kid, int) else self._write(kid, element, page, holders))
        if tag.annotation is not None:
            tag.annotation["StructParent"] = self._enter(reference)
            kids.append(pydyf.Dictionary({"Type": "/OBJR", "Obj": tag.annotation.reference}))
        element["K"] = kids[0] if len(kids) == 1 else pydyf.Array(kids)
        return reference

    def _enter(self, parent: Any) -> int:
        key = len(self._parents) // 2
        self._parents += [key, parent]
        return key

    def _add(self, **entries: Any) -> Any:
        dictionary = pydyf.Dictionary(entries)
        self._pdf.add_object(dictionary)
        return dictionary

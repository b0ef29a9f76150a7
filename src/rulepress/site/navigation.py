"""The book as a tree of parts and chapters, and the bounded piece of it that each page shows."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from itertools import groupby, pairwise
from typing import NamedTuple

from rulepress.book.blocks import Heading
from rulepress.book.inlines import plain_text
from rulepress.book.model import Chapter
from rulepress.book.names import slug, unique
from rulepress.book.recipes import Recipe

SMALL_BOOK = 40  # chapters; up to here every page lists them all
_NEIGHBOURS = 10  # on each side, in a long list
_SECTIONS_LISTED = 12


@dataclass(eq=False)
class Node:
    title: str
    href: str  # empty for a part with no page
    chapter: Chapter | None = None
    parent: "Node | None" = None
    position: int = 0  # among its parent's children
    children: list["Node"] = field(default_factory=list)
    size: int = 0  # how many chapters a part holds

    def add(self, title: str, href: str, chapter: Chapter | None = None) -> "Node":
        self.children.append(Node(title, href, chapter, self, len(self.children)))
        return self.children[-1]

    @property
    def lineage(self) -> list["Node"]:
        """From the outermost part down to this node."""
        return [*self.parent.lineage, self] if self.parent else []

    @property
    def sections(self) -> list[tuple[str, str]]:
        """The titles and anchors of a chapter's main headings, when they are few."""
        blocks = self.chapter.blocks if self.chapter else ()
        headings = [block for block in blocks if isinstance(block, Heading)]
        top = min((heading.level for heading in headings), default=0)
        main = [(plain_text(h.content), h.id) for h in headings if h.level == top]
        most = _SECTIONS_LISTED if self.parent and len(self.parent.children) > 3 else len(main)
        return [(title, anchor) for title, anchor in main[:most] if title.strip()]


class MenuItem(NamedTuple):
    title: str
    href: str
    state: str  # "current", "closed" for a part whose chapters are not shown, or ""
    children: "list[MenuItem]"


class Navigation:
    """`folder` is where the chapters' pages are, when they belong to another site."""

    def __init__(self, chapters: tuple[Chapter, ...], folder: str) -> None:
        self.root = Node("", "index.html#_contents")
        self.generators = Node("", "")  # the GM's, which the menu lists first
        self.chapters: list[Node] = []
        self.parts: list[Node] = []  # those with a page
        self.is_small = len(chapters) <= SMALL_BOOK
        taken: dict[str, int] = {}
        for chapter in chapters:
            holder = self.root
            for title in chapter.part:
                last = holder.children[-1] if holder.children else None
                if last is None or last.chapter or last.title != title:
                    last = holder.add(title, "")
                    if not self.is_small:
                        last.href = folder + page_name("part", title, taken)
                        self.parts.append(last)
                holder = last
                holder.size += 1
            self.chapters.append(holder.add(chapter.title, f"{folder}{chapter.slug}.html", chapter))

    def add_recipes(self, title: str, recipes: Iterable[Recipe]) -> list[tuple[Node, Recipe]]:
        taken: dict[str, int] = {}
        part = self.generators.add(title, "")
        return [(part.add(r.title, page_name("recipe", r.id, taken)), r) for r in recipes]

    def menu(self, current: Node | None, more: str) -> list[MenuItem]:
        """Every level down to the current page, with long lists cut to its neighbours."""
        lineage = {node.parent: node for node in current.lineage} if current else {}

        def items(part: Node) -> Iterator[MenuItem]:
            here = lineage[part].position if part in lineage else 0
            first, last = 0, len(part.children)
            if last > SMALL_BOOK:
                first, last = max(here - _NEIGHBOURS, 0), max(here, _NEIGHBOURS) + _NEIGHBOURS + 1
            for node in part.children[first:last]:
                is_open = self.is_small or lineage.get(part) is node
                state = "current" if node is current else "closed" * (node.size > 0 and not is_open)
                yield MenuItem(node.title, node.href, state, list(items(node)) if is_open else [])
            if first or last < len(part.children):
                yield MenuItem(more, part.href or "index.html", "closed", [])

        tools = (part for part in self.generators.children if part.children)
        return [*(MenuItem(p.title, "", "", list(items(p))) for p in tools), *items(self.root)]


def page_name(kind: str, title: str, taken: dict[str, int]) -> str:
    """No slug has an underscore, so no chapter can take this name."""
    return f"{kind}_{unique(slug(title)[:50], taken)}.html"


def runs(nodes: Iterable[Node]) -> list[tuple[bool, list[Node]]]:
    """Neighbouring parts together, and neighbouring chapters; True marks the parts."""
    return [(is_part, list(run)) for is_part, run in groupby(nodes, lambda node: node.size > 0)]


def by_letter(nodes: list[Node]) -> list[tuple[str, list[Node]]]:
    """A long list under its initials; nothing when the list is short or in another order."""
    initials = [slug(node.title)[:1].upper() for node in nodes]
    out_of_order = sum(later < earlier for earlier, later in pairwise(initials))
    if len(nodes) <= SMALL_BOOK or out_of_order * 10 > len(nodes) or len(set(initials)) < 4:
        return []
    letters: dict[str, list[Node]] = {initial: [] for initial in sorted(set(initials))}
    for initial, node in zip(initials, nodes, strict=True):
        letters[initial].append(node)
    return list(letters.items()) if len(letters) < 60 else []

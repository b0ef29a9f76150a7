"""Running heads and folios, which the join lays over the pages."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from rulepress.binding import Edition
from rulepress.book.inlines import plain_text
from rulepress.pdf import LaidOut, PageSetup
from rulepress.read.words import translator
from rulepress.render.templates import environment, render_template
from rulepress.render.typography import Typography
from rulepress.typeset.cover import imprint
from rulepress.typeset.design import Design
from rulepress.typeset.nodes import Title
from rulepress.typeset.pages import Item

_RIGHT_FOOT, _LEFT_FOOT, _GM_MARK, _FIRST_HEAD = range(4)


class Head(NamedTuple):
    id: str  # of the chapter's title
    words: str
    secret: bool


def heads_of(items: Sequence[Item]) -> list[Head]:
    return [
        Head(
            item.renderer.anchor_id(item.block.id),
            Typography(item.renderer.language).set(plain_text(item.block.content)),
            item.block.secret,
        )
        for item in items
        if isinstance(item.block, Title)
    ]


def furniture_html(edition: Edition, heads: Sequence[Head]) -> str:
    settings = edition.settings
    return render_template(
        environment(edition),
        "print/furniture.html",
        foot=" · ".join([Typography(settings.language).set(settings.title), *imprint(edition)]),
        gm_only=translator("blocks", settings.language)("GM only"),
        heads=[head.words for head in heads],
    )


def page_setups(
    parts: Sequence[LaidOut], heads: Sequence[Head], design: Design, binding: float, covers: int
) -> list[PageSetup]:
    """The first `covers` parts have no head or folio. Odd pages are right-hand pages."""
    setups = [PageSetup(shift=binding / 2) for part in parts[:covers] for _ in range(part.pages)]
    overlays = list(_heads_by_page(parts[covers:], heads, design))
    for over in overlays:
        is_right = len(setups) % 2 == 0
        foot = _RIGHT_FOOT if is_right else _LEFT_FOOT
        setups.append(PageSetup("", (foot, *over), binding / (2 if is_right else -2)))
    return setups


def _heads_by_page(
    parts: Sequence[LaidOut], heads: Sequence[Head], design: Design
) -> Iterator[tuple[int, ...]]:
    """A page names the chapter that it starts in, unless that chapter's title is at its top."""
    numbers = {head.id: number for number, head in enumerate(heads)}
    current: int | None = None
    for part in parts:
        titles = sorted(
            (box.page, box.y, numbers[id_]) for id_, box in part.anchors.items() if id_ in numbers
        )
        for page in range(part.pages):
            here = [(y, number) for on, y, number in titles if on == page]
            opens = bool(here) and here[0][0] < design.top + 2 * design.heading(1).before
            if current is None or opens:
                yield ()
            else:
                yield (_FIRST_HEAD + current, *[_GM_MARK] * heads[current].secret)
            current = here[-1][1] if here else current

"""The layout audit: what is wrong on the pages of a real PDF, judged against the edition."""

import re
import unicodedata
from collections import Counter
from itertools import pairwise

from rulepress.book.blocks import (
    Anchor,
    CodeBlock,
    Creature,
    Figure,
    Heading,
    ListBlock,
    RecipeView,
)
from rulepress.book.inlines import (
    Code,
    Image,
    LineBreak,
    Link,
    Note,
    SecretText,
    Styled,
    Text,
    plain_text,
)
from rulepress.book.tables import Table
from rulepress.book.walk import all_blocks, nested_inlines, own_text
from rulepress.read.words import translator
from rulepress.render.html import HtmlRenderer
from rulepress.typeset.cover import icon_authors, icon_credit, imprint
from rulepress.typeset.design import MM, book_design
from rulepress.typeset.html import book_id
from rulepress.typeset.ruler import first_number
from rulepress.typeset.volume import printed_chapters
from support.printing import Box, Printed

_UNSPACED = "\u0e00-\u0eff\u2e80-\ud7ff"
_TOKEN = re.compile(rf"[{_UNSPACED}]|[^\W\d_{_UNSPACED}]+|\d+")
_OVERHANG = 3  # points by which ink may pass the edge of its line
_OWN_PHRASES = ("GM", "GM only", "Ask the GM", "Picture")


def audit(pdf, edition):
    """A sentence for each fault."""
    check = _Audit(Printed(pdf), edition)
    return [
        *check.words(),
        *check.margins(),
        *check.overlaps(),
        *check.headings(),
        *check.numbers(),
    ]


def tokens(text):
    """Words and numbers, whatever their case, ligatures and hyphens."""
    plain = unicodedata.normalize("NFKC", re.sub("(?<=[¼-¾⅓-⅞])|(?=[¼-¾⅓-⅞])", " ", text))
    return _TOKEN.findall(re.sub(r"(?<=[^\W\d])[-‐\xad] ?(?=[^\W\d])", "", plain.casefold()))


class _Audit:
    def __init__(self, printed, edition):
        self.printed, self.edition = printed, edition
        self.chapters = printed_chapters(edition)
        binding = edition.settings.binding_margin * MM
        design = self.design = book_design(edition.settings, edition.settings.paper, binding)
        self.areas = []
        for number in range(len(printed.pages)):
            shift = binding / (-2 if number % 2 else 2)
            left, bottom = design.side + shift, design.height - design.bottom
            self.areas.append(Box("", left, design.top, left + design.text_width, bottom))
        anchors = printed.anchors
        starts = (anchors[book_id(chapter)].page for chapter in self.chapters)
        back = (anchors[name].page for name in ("@:Tables", "@:Index") if name in anchors)
        self.body = range(min(starts, default=0), min(back, default=len(printed.pages)))

    def text_on(self, number):
        """Less the running head and the foot."""
        area = self.areas[number]._replace(left=-1e6, right=1e6)
        return [word for word in self.printed.pages[number].words if area.holds(word)]

    def words(self):
        wanted, may_repeat = _Source(self.edition).words(self.chapters)
        text = " ".join(word.text for number in self.body for word in self.text_on(number))
        found = Counter(tokens(re.sub(r"\((?:p|S|с)\. ?\d+ ?\)", " ", text)))
        # A word may be broken over lines or pages. A list's numbers are drawn last on their page.
        letters = "".join(token for token in tokens(text) if not token.isdigit())
        joined = {word for word in wanted - found if letters.count(word) >= wanted[word]}
        for word in (wanted - found).keys() - joined:
            yield f"“{word}” is lost"
        for word, extra in (found - wanted).items():
            is_fragment = any(word in other or other in word for other in joined)
            if word not in may_repeat and not is_fragment:
                yield f"“{word}” is printed {extra} more times than it is written"

    def margins(self):
        for number, (page, area) in enumerate(zip(self.printed.pages, self.areas, strict=True)):
            for box in page.words + page.pictures:
                across = area.left - _OVERHANG <= box.left and box.right <= area.right + _OVERHANG
                inside = (
                    area.top - 2 * _OVERHANG <= box.top and box.bottom <= area.bottom + _OVERHANG
                )
                in_head = box.top > 5 * MM and box.bottom < area.top - _OVERHANG
                in_foot = area.bottom < box.top and box.bottom < page.height - 5 * MM
                if not (across and (inside or in_head or in_foot)):
                    yield f"“{box.text}” is outside the margins of page {number + 1}"

    def overlaps(self):
        for number, page in enumerate(self.printed.pages):
            boxes = sorted(page.words + page.pictures, key=lambda box: box.top)
            for index, one in enumerate(boxes):
                for other in boxes[index + 1 :]:
                    if other.top > one.bottom - _OVERHANG:
                        break
                    shared = min(one.right, other.right) - max(one.left, other.left)
                    if shared > _OVERHANG and other.bottom - other.top > _OVERHANG:
                        yield f"“{one.text}” overlaps “{other.text}” on page {number + 1}"

    def headings(self):
        """Each is where its anchor says, with something of its own under it."""
        for chapter in self.chapters:
            blocks = [b for b in all_blocks(chapter.blocks) if not isinstance(b, Anchor)]
            labels = [("", chapter.title, bool(blocks))]
            for block, following in pairwise([*blocks, None]):
                if isinstance(block, Heading):
                    is_followed = following is not None and not isinstance(following, Figure)
                    labels.append((block.id, plain_text(block.content), is_followed))
                elif isinstance(block, Table) and block.title:
                    labels.append((block.id, plain_text(block.title), None))
            for anchor, label, is_followed in labels:
                spot = self.printed.anchors[book_id(chapter, anchor)]
                if is_followed is None:  # a table's anchor is under its title
                    spot, is_followed = (
                        spot._replace(y=spot.y - 3 * self.design.box_title.leading),
                        True,
                    )
                right = spot.x + (
                    self.design.column_width if spot.x > self.design.width / 2 else 1e6
                )
                region = Box("", spot.x - _OVERHANG, spot.y - _OVERHANG, right, 1e6)
                below = [word for word in self.text_on(spot.page) if region.holds(word)]
                column = region._replace(right=spot.x + self.design.column_width)
                own, text = "".join(tokens(label)), "".join(tokens(" ".join(w.text for w in below)))
                if Counter(own) - Counter(text):
                    yield f"“{label}” is not on page {spot.page + 1}"
                elif is_followed and not self._has_more(below, column, own, spot.page):
                    yield f"“{label}” is stranded on page {spot.page + 1}"

    def _has_more(self, below, column, own, number):
        near = "".join(tokens(" ".join(word.text for word in below if column.holds(word))))
        is_wide = own not in near
        text = "".join(tokens(" ".join(word.text for word in below))) if is_wide else near
        return len(text) > len(own) or any(map(column.holds, self.printed.pages[number].pictures))

    def numbers(self):
        """Folios, the contents, the index and references in the text."""
        for number, page in enumerate(self.printed.pages):
            foot = [word.text for word in page.words if word.top > self.areas[number].bottom]
            if number and str(number + 1) not in foot:
                yield f"page {number + 1} has the wrong folio: {foot}"
            lines = {}
            for box, target in self.printed.links(number):
                words = (word.text for word in page.words if box.holds(word))
                lines.setdefault(target, []).append(" ".join(words))
            for target, texts in lines.items():
                if number in self.body:
                    shown = re.findall(r"\((?:p|S|с)\. ?(\d+)", " ".join(texts))
                    is_right = set(shown) <= {str(target.page + 1)}
                else:
                    is_right = str(target.page + 1) in re.findall(r"\d+", " ".join(texts))
                if not is_right:
                    yield f"{texts} on page {number + 1} leads to page {target.page + 1}"


class _Source:
    """The words that an edition should print."""

    def __init__(self, edition):
        self.edition = edition
        self.once, self.again = [], []

    def words(self, chapters):
        settings = self.edition.settings
        self.again += [settings.title, settings.subtitle, *settings.authors, *imprint(self.edition)]
        for chapter in chapters:
            renderer = HtmlRenderer(self.edition, chapter)
            self.once.append(chapter.title)
            self.again += [
                *chapter.part,
                *map(translator("blocks", renderer.language), _OWN_PHRASES),
            ]
            self.again.append(icon_credit(icon_authors(chapter.blocks), settings.language))
            self.notes = 0
            self.blocks(chapter.blocks, renderer)
        once = Counter(token for text in self.once for token in tokens(text))
        return once, {token for text in self.again for token in tokens(text)}

    def blocks(self, blocks, renderer):
        for above, block in pairwise([None, *all_blocks(blocks)]):
            if isinstance(block, RecipeView):
                from rulepress.roll.views import recipe_view

                self.blocks(recipe_view(self.edition, block), renderer)
            elif isinstance(block, Table):
                self.table(renderer.shown_table(block))
            elif isinstance(block, CodeBlock):
                self.once.append(block.text)
            else:
                self.once += map(self.text, own_text(block))
            if isinstance(block, ListBlock) and block.ordered:
                self.once += (str(first_number(block) + n) for n in range(len(block.items)))
            if isinstance(block, Creature):
                (self.again if isinstance(above, Heading) else self.once).append(block.name)
                self.once += (trait.label for trait in block.stats + block.traits)
                self.again += (trait.group for trait in block.traits)

    def table(self, shown):
        """Headers repeat, as does the first column of a very wide table. A grid shares its keys."""
        is_grid = "grid" in shown.table.hints
        labels = [self.text(column.label) for column in shown.columns]
        self.once += [self.text(shown.table.title), *labels[: 2 if is_grid else None]]
        self.again += labels
        for row in shown.rows:
            cells = list(map(self.text, row.cells))
            self.once += cells[2 * is_grid :]
            self.again += cells[: 2 if is_grid else len(cells) > 4]

    def text(self, content):
        for node in nested_inlines(content):
            if isinstance(node, Note):
                self.notes += 1
                self.again.append(str(self.notes))
                self.once.append(self._plain(node.content))
        return self._plain(content)

    def _plain(self, content):
        pieces = []
        for node in content:
            match node:
                case Text() | Code():
                    pieces.append(node.text)
                case Link():
                    pieces += [self._plain(self.edition.link_text(node)), " "]
                case Styled():
                    pieces.append(self._plain(node.content))
                case SecretText():
                    pieces += [" ", self._plain(node.content)]
                case Image() if not self.edition.picture(node):
                    pieces.append(node.alt)
                case LineBreak() | Note() | Image():
                    pieces.append(" ")
        return "".join(pieces)

"""The contents, the list of tables and the index. The join fills in their page numbers."""

import unicodedata
from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import groupby

from rulepress.book.blocks import Block, Creature, DefinitionList, Heading, Secret
from rulepress.book.inlines import Inlines, SecretText, plain_text, words
from rulepress.book.names import natural_order, without_order_prefix
from rulepress.book.walk import all_blocks, nested_inlines
from rulepress.typeset.nodes import Listing, SetTable, Term, Title
from rulepress.typeset.pages import Item

_MOST_SECTIONS_LISTED = 30  # in one chapter; the index finds the entries of a long catalogue
_MOST_PAGES_FOR_A_TERM = 4  # more often, and it is a stock heading such as "Actions"
_LONGEST_TERM = 60
_FEWEST_ROWS_LISTED = 4


def _blocks(items: Sequence[Item]) -> Iterator[tuple[Block, Item, bool]]:
    """Every block, with its item and whether it lies in a secret block."""
    for item in items:
        secrets = (block for block in all_blocks([item.block]) if isinstance(block, Secret))
        hidden = {id(block) for block in all_blocks(secrets)}
        for block in all_blocks([item.block]):
            yield block, item, id(block) in hidden


def _label(content: Inlines, secret: bool) -> Inlines:
    text = words(plain_text(content).strip())
    marked = secret or any(isinstance(node, SecretText) for node in nested_inlines(content))
    return (SecretText(text),) if marked and text else text


def contents(items: Sequence[Item], has_index: bool) -> list[Listing]:
    chapters: list[tuple[list[Listing], list[Listing]]] = []
    for block, item, secret in _blocks(items):
        if isinstance(block, Title):
            parts = [Listing(words(part), kind="part") for part in block.parts_opened]
            place = (item.renderer.anchor_id(block.id),)
            line = Listing(_label(block.content, block.secret), kind="chapter", places=place)
            chapters.append(([*parts, line], []))
        elif isinstance(block, Heading) and block.level == 2 and chapters:
            place = (item.renderer.anchor_id(block.id),)
            if label := _label(block.content, secret):
                chapters[-1][1].append(Listing(label, kind="section", places=place))
    lines = []
    for opening, sections in chapters:
        is_catalogue = has_index and len(sections) > _MOST_SECTIONS_LISTED
        lines += opening if is_catalogue else opening + sections
    return lines


def table_list(items: Sequence[Item]) -> list[Listing]:
    """Tables under their chapters, less scraps such as a creature's row of scores."""
    lines: list[Listing] = []
    chapter: Listing | None = None
    for block, item, secret in _blocks(items):
        if isinstance(block, Title):
            chapter = Listing(_label(block.content, block.secret), kind="letter")
        elif isinstance(block, SetTable) and block.id and block.name and _is_worth_listing(block):
            rolling = block.shown.table.rolling
            die = f" ({rolling.die})" if rolling and rolling.die not in block.name else ""
            label = _label(words(block.name + die), secret or block.secret)
            if chapter or not lines or lines[-1].content != label:
                place = (item.renderer.anchor_id(block.id),)
                lines += [
                    *([chapter] if chapter else []),
                    Listing(label, kind="section", places=place),
                ]
                chapter = None
    return lines


def _is_worth_listing(table: SetTable) -> bool:
    return bool(table.title or table.shown.table.rolling or len(table.span) >= _FEWEST_ROWS_LISTED)


def index(pages: Sequence[Sequence[Item]]) -> list[Listing]:
    """Headings, creatures and defined terms, in alphabetical order, once for each page."""
    places: dict[str, list[str]] = defaultdict(list)
    spellings: dict[str, str] = {}
    for page in pages:
        on_page: dict[str, str] = {}
        for term, id_ in _terms(page):
            term = without_order_prefix(term.strip()).strip(" .:†‡*")
            if 1 < len(term) <= _LONGEST_TERM:
                on_page.setdefault(term.casefold(), id_)
                spellings.setdefault(term.casefold(), term)
        for key, id_ in on_page.items():
            places[key].append(id_)
    keys = (key for key, ids in places.items() if len(ids) <= _MOST_PAGES_FOR_A_TERM)
    lines = []
    for letter, group in groupby(sorted(keys, key=_alphabetical), key=_initial):
        lines += [Listing(words(letter), kind="letter")] * bool(letter)
        lines += [Listing(words(spellings[k]), kind="term", places=tuple(places[k])) for k in group]
    return lines


def _terms(items: Sequence[Item]) -> Iterator[tuple[str, str]]:
    for item in items:
        for block in all_blocks([item.block]):
            if isinstance(block, Heading) and block.id:
                yield plain_text(block.content), item.renderer.anchor_id(block.id)
            elif isinstance(block, Creature) and block.id:
                yield block.name, item.renderer.anchor_id(block.id)
            elif isinstance(block, DefinitionList):
                for term in block.items:
                    if isinstance(term, Term):
                        yield plain_text(term.term), item.renderer.anchor_id(term.id)


def _unaccented(term: str) -> str:
    letters = (
        c if c == "й" else unicodedata.normalize("NFD", c)[0] if c < "\u0530" else c for c in term
    )
    return "".join(c for c in letters if c.isalnum() or c == " ").lstrip()


def _alphabetical(term: str) -> tuple[tuple[str | int, ...], str]:
    return natural_order(_unaccented(term)), term


def _initial(term: str) -> str:
    """Only alphabets are divided by letter."""
    first = _unaccented(term)[:1]
    return first.upper() if first.upper() != first else ""

"""The reading of a list that is rolled on."""

from dataclasses import replace

from rulepress.book.blocks import ListBlock, ListItem, Paragraph, Secret
from rulepress.book.inlines import Inlines, LineBreak, SecretText, Styled, Text, words
from rulepress.book.tables import Column, Row, Table
from rulepress.diagnostics import Finding, warning
from rulepress.readings import vocabulary
from rulepress.readings.cells import leading_key, text_of
from rulepress.readings.choice import Choice, is_called_for
from rulepress.readings.context import Context
from rulepress.readings.faces import Faces
from rulepress.readings.keyed import fits, key_cells
from rulepress.readings.mentions import Mention, has_letters, mentions
from rulepress.readings.one_die import one_die
from rulepress.readings.tables import is_never_rolled, read_tables

_LONGEST_TITLE = 60


def rolled_list(block: ListBlock, context: Context, findings: list[Finding]) -> Table | None:
    """A list is steps or names unless a die is named just above it, or it has a marker."""
    if is_never_rolled(block.marker):
        return None
    named = [] if block.marker else _dice_above(context)
    if not named and not block.marker:
        return None
    texts = [_text(item) for item in block.items]
    if None in texts:
        if block.marker:
            message = "This list cannot be rolled: an item holds more than paragraphs."
            hint = "Move the inner list or table out, and link to it."
            findings.append(warning("table-die", block.place, message, hint))
        return None
    keys, results = _keys_and_results(block, [text or () for text in texts])
    if block.marker:
        label = block.marker if mentions(block.marker) else ""
        table = _table(block, label, keys, results)
        read = read_tables(table, context, findings)[0]
        return read if read.rolling else None
    if not keys and any(vocabulary.MODIFIED.match(text_of(result)) for result in results):
        return None  # rules for the roll, not its results
    for where, mention in named:
        table = _table(block, mention.faces.name, keys or _in_order(mention.faces), results)
        if _suits(table, mention, len(results), typed=bool(keys)):
            choice = Choice(mention.faces, f"a list, with its die in {where}", mention.modifier)
            if found := one_die(table, context, choice):
                findings += found[1]
                return found[0]
    return None


def _dice_above(context: Context) -> list[tuple[str, Mention]]:
    found = [("the text above", m) for m in mentions(context.sentence) if _introduces(m, False)]
    if context.opens_section:
        found += [("the heading", m) for m in mentions(context.heading) if _introduces(m, True)]
    return found


def _introduces(mention: Mention, is_heading: bool) -> bool:
    """True for "Noises (d4)"; not for "Eel spear (d6), 3 charges" or "8 STR, bite (d4)"."""
    before, after = mention.before, mention.after
    if is_called_for(mention):
        return True
    if vocabulary.ROLL.search(before[-25:]):
        return len(after) < _LONGEST_TITLE and not mention.is_an_amount
    is_title = len(before) < _LONGEST_TITLE and not any(
        map(str.isdigit, before.lstrip("0123456789"))
    )
    return is_title and not has_letters(after) and (is_heading or not after.endswith("."))


def _text(item: ListItem) -> Inlines | None:
    """None unless the item is only paragraphs."""
    content: Inlines = ()
    for block in item.blocks:
        parted = (LineBreak(),) if content else ()
        if isinstance(block, Paragraph) and not block.id:
            content += parted + block.content
        elif isinstance(block, Secret) and (inner := _text(ListItem(block.blocks))) is not None:
            title: Inlines = (Styled("strong", block.title), Text(" ")) if block.title else ()
            content += (SecretText((*parted, *title, *inner)),)
        else:
            return None
    return content if item.checked is None else None


def _keys_and_results(block: ListBlock, texts: list[Inlines]) -> tuple[list[str], list[Inlines]]:
    """No keys, for bullets and for a list in which every item is typed as `1.`."""
    numbers = [str(item.number) for item in block.items if item.number is not None]
    if len(numbers) == len(texts) and len(set(numbers)) > 1:
        return numbers, texts
    typed = [found for text in texts if (found := leading_key(text))]
    if len(typed) == len(texts):
        return [key for key, _ in typed], [result for _, result in typed]
    return [], texts


def _in_order(faces: Faces) -> list[str]:
    return [str(face) for face in faces.outcomes[:1000]]


def _table(block: ListBlock, die: str, keys: list[str], results: list[Inlines]) -> Table:
    rows = [Row((r,), i.line, i.withheld) for r, i in zip(results, block.items, strict=True)]
    if not keys:
        return Table((Column(),), tuple(rows), block.place, block.id, marker=block.marker)
    rows = [replace(r, cells=(words(k), *r.cells)) for k, r in zip(keys, rows, strict=False)]
    columns = Column(words(die)), Column()
    return Table(columns, tuple(rows), block.place, block.id, marker=block.marker)


def _suits(table: Table, mention: Mention, count: int, typed: bool) -> bool:
    faces = len(mention.faces.outcomes)
    if count == faces == len(table.rows):
        return True
    # "d20 rumours" over nineteen is a mistake to report; "roll a d20" over three steps is not.
    is_near = is_called_for(mention) and count >= 5 and abs(count - faces) * 5 <= faces
    return typed and (is_near or fits(key_cells(table.rows), mention.faces))

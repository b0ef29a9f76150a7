"""Reading Markdown in tests, and writing the tree out briefly enough to compare by eye."""

from rulepress.book import blocks as b
from rulepress.book import inlines as i
from rulepress.book.model import Book, Chapter
from rulepress.book.secrets import players_view
from rulepress.book.settings import Settings
from rulepress.book.tables import Table
from rulepress.book.walk import rewrite
from rulepress.read.markdown import parse_document
from rulepress.read.secret_cells import mark_secret_cells


def parse(text, **settings):
    findings = []
    return parse_document(text, "Rafts.md", Settings(**settings), findings), findings


class _NoFiles:
    paths = frozenset()

    def only(self, paths):
        return self


def for_players(document):
    """The sketch of what is left once the real cut has been made."""
    blocks = rewrite(
        document.blocks, lambda x: [mark_secret_cells(x, []) if isinstance(x, Table) else x]
    )
    chapter = Chapter("Rafts.md", "Rafts", blocks, secret=document.secret)
    book = players_view(Book("book", Settings(), _NoFiles(), (chapter,), {}, {}, {}))
    return "".join(sketch(chapter.blocks) for chapter in book.chapters)


def sketch(blocks):
    """One line for each block, indented under the block that holds it."""
    return "".join(line + "\n" for block in blocks for line in _lines(block))


def sketch_text(content):
    return "".join(map(_inline, content))


def _inline(node):
    match node:
        case i.Text():
            return node.text
        case i.Code():
            return f"code({node.text})"
        case i.LineBreak():
            return "⏎"
        case i.Styled():
            return f"{node.style}({sketch_text(node.content)})"
        case i.Link():
            roll = _options(draws=node.draws, column=node.column)
            kind = "wiki" if node.wiki else "link"
            return f"{kind}({sketch_text(node.content)} → {node.target}{roll})"
        case i.Image():
            return f"image({node.source}{_options(alt=node.alt, width=node.width)})"
    return f"{type(node).__name__}({sketch_text(node.content)})"


def _options(**options):
    shown = {k: ",".join(sorted(v)) if isinstance(v, frozenset) else v for k, v in options.items()}
    return "".join(f" {key}={value}" for key, value in shown.items() if value not in ("", None))


def _under(head, blocks):
    return [head.rstrip(), *("  " + line for block in blocks for line in _lines(block))]


def _lines(block):
    title = sketch_text(getattr(block, "title", ()))
    match block:
        case b.Paragraph():
            return [f"p{_options(id=block.id)}: {sketch_text(block.content)}"]
        case b.Heading():
            options = _options(id=block.id, hints=block.hints)
            return [f"h{block.level}{options}: {sketch_text(block.content)}"]
        case b.ListBlock():
            head = "list" + _options(id=block.id, roll=block.marker)
            return [head, *("  " + line for item in block.items for line in _item(item))]
        case b.DefinitionList():
            return [
                x for d in block.items for x in _under(f"term: {sketch_text(d.term)}", d.blocks)
            ]
        case b.Callout():
            return _under(
                f"callout {block.kind}{_options(title=title, folded=block.folded)}", block.blocks
            )
        case b.Secret() | b.Quote() | b.Region():
            options = _options(title=title, kind=getattr(block, "kind", ""))
            return _under(type(block).__name__.lower() + options, block.blocks)
        case Table():
            return _table(block, title)
        case b.Figure():
            return [f"figure: {_inline(block.image)} {sketch_text(block.caption)}".rstrip()]
        case b.Creature():
            return [f"creature: {block.name}"]
        case b.Embed():
            return [f"embed: {block.target}{_options(option=block.option)}"]
    return [repr(block)]


def _item(item):
    return _under(f"{item.number or '-'}{_options(checked=item.checked)}", item.blocks)


def _table(table, title):
    def row(cells, secret=False):
        return ("  " + " ¦ ".join(map(sketch_text, cells)) + (" (secret)" * secret)).rstrip()

    head = "table" + _options(id=table.id, title=title, roll=table.marker, hints=table.hints)
    labels = [column.label for column in table.columns]
    header = [row(labels), "  ---"] if any(labels) else []
    return [head, *header, *(row(each.cells, each.secret) for each in table.rows)]

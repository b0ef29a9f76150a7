"""One Markdown file as a chapter: its title, its other names and its claims to a place."""

from dataclasses import dataclass
from pathlib import PurePosixPath

from rulepress.book.blocks import Anchor, Block, Blocks, Figure, Heading, Paragraph, Secret
from rulepress.book.inlines import Image, Note, SecretText, plain_text
from rulepress.book.markers import is_secret_marker, marker_in_path
from rulepress.book.model import Chapter
from rulepress.book.names import slug, title_from_name
from rulepress.book.secrets import public_text
from rulepress.book.settings import Settings
from rulepress.book.tables import Table
from rulepress.book.walk import all_blocks, rewrite
from rulepress.diagnostics import Finding, Place
from rulepress.read.markdown import parse_document, parse_inlines
from rulepress.read.secret_cells import mark_secret_cells
from rulepress.read.settings import language_tag
from rulepress.read.yaml import Mapping, Scalar, Sequence, yes_or_no

INDEX_NAMES = ("index", "readme", "_index")
_PRINTED_KEYS = {"title", "description", "part", "section"}


@dataclass(frozen=True)
class ChapterFile:
    chapter: Chapter
    front_matter: dict[str, str]  # its plain values, by the slug of their key
    published: bool | None
    is_empty: bool  # no heading and no text, like a Jekyll page that only holds others


def read_chapter(
    text: str, path: str, settings: Settings, in_vault: bool, findings: list[Finding]
) -> ChapterFile:
    document = parse_document(text, path, settings, findings)
    front = {slug(k): v.strip() for k, v in document.front_matter.items() if isinstance(v, Scalar)}
    for key in front.keys() & _PRINTED_KEYS:
        front[key] = plain_text(public_text(parse_inlines(front[key], Place(path, 1), findings)))
    blocks = document.blocks
    if any(isinstance(block, Table) for block in all_blocks(blocks)):
        blocks = rewrite(
            blocks, lambda b: [mark_secret_cells(b, findings) if isinstance(b, Table) else b]
        )
    file = PurePosixPath(path)
    is_index = file.stem.lower() in INDEX_NAMES and file.parent.name
    *sections, listed_as = settings.outline.get(path, ("",))
    by_name = title_from_name(file.parent.name if is_index else file.stem)
    named = front.get("title") or listed_as or by_name
    is_set_apart = marker_in_path(path) or any(map(is_secret_marker, sections))
    title, blocks = _take_title(blocks, named, in_vault)
    hints = {"one-column"} if front.get("columns") == "1" else set()
    hints |= {"reference"} if yes_or_no(Scalar(front.get("reference", ""))) else set()
    aliases = [front.get(key, "") for key in ("title", "slug", "permalink")]
    chapter = Chapter(
        file=path,
        title=title or named[:1].upper() + named[1:],
        blocks=blocks,
        aliases=tuple(filter(None, aliases + _listed_aliases(document.front_matter))),
        language=language_tag(front.get("lang") or front.get("language", "")),
        secret=document.secret or settings.secret or bool(is_set_apart),
        hints=frozenset(hints),
    )
    return ChapterFile(chapter, front, document.published, not document.blocks)


def _take_title(blocks: Blocks, named: str, in_vault: bool) -> tuple[str, Blocks]:
    """The leading heading is the title when it stands for the whole file."""
    index = next((i for i, b in enumerate(blocks) if not _may_precede_title(b)), None)
    heading = None if index is None else blocks[index]
    if index is None or not isinstance(heading, Heading):
        return "", blocks
    title = " ".join(plain_text(public_text(heading.content)).split())
    has_peers = any(
        isinstance(b, Heading) and b.level <= heading.level for b in blocks[index + 1 :]
    )
    is_top = heading.level == 1 and not (in_vault and has_peers)
    if not title or not (is_top or f"{slug(named)}-".startswith(f"{slug(title)}-")):
        return "", blocks
    kept: list[Block] = [Anchor(heading.id)] if heading.id else []
    # A title is plain words, so what else the heading held goes below it.
    rest = tuple(n for n in heading.content if isinstance(n, SecretText | Note | Image))
    if rest:
        kept.append(Paragraph(rest, heading.place))
    return title, (*blocks[:index], *kept, *blocks[index + 1 :])


def _may_precede_title(block: Block) -> bool:
    is_hidden = isinstance(block, Paragraph) and not public_text(block.content)
    return is_hidden or isinstance(block, Secret | Anchor | Figure)


def _listed_aliases(front_matter: Mapping) -> list[str]:
    values = [front_matter.get(key) for key in ("aliases", "alias", "redirect_from")]
    items = [
        item for value in values for item in (value if isinstance(value, Sequence) else [value])
    ]
    return [str(item) for item in items if isinstance(item, Scalar)]

"""Footnotes and link definitions, which are settled once it is known what is secret."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace

from markdown_it.common.utils import normalizeReference

from rulepress import limits
from rulepress.book.blocks import Anchor, Block, Blocks, Callout, Paragraph, Secret
from rulepress.book.inlines import Inline, Inlines, Link, Note, SecretText, Styled, plain_text
from rulepress.book.secrets import public_text
from rulepress.book.walk import all_blocks, all_inlines, rewrite, with_text
from rulepress.diagnostics import Place, Refusal, error, note, warning
from rulepress.read.markdown.flatten import as_inlines
from rulepress.read.markdown.source import Source

_BRACKETED = re.compile(r"\[([^\[\]]+)\]")


@dataclass(frozen=True, slots=True)
class Citation(Note):
    """`[^label]`, until its footnote is found."""

    label: str = ""
    line: int = 0


@dataclass(frozen=True, slots=True)
class Footnote(Callout):
    """`[^label]: …`, where it was written. Its kind is its label."""


@dataclass(frozen=True, slots=True)
class LinkDefinition(Anchor):
    """Where `[label]: target` was written."""

    label: str = ""
    target: str = ""
    title: str = ""


@dataclass(frozen=True, slots=True)
class SecretNoteMark(Anchor):
    """A tag or field in the text that marks the whole file, unless it is in a secret itself."""

    line: int = 0


def public_blocks(blocks: Blocks) -> Iterator[Block]:
    return all_blocks(rewrite(blocks, lambda block: () if isinstance(block, Secret) else (block,)))


def with_secrets_of(blocks: Blocks, other: Blocks) -> Blocks:
    """Take each secret from another reading of the same text."""
    theirs: list[Block] = []
    rewrite(other, lambda block: [_noted(block, theirs)])
    if len(theirs) != sum(isinstance(block, Secret) for block in all_blocks(blocks)):
        return blocks
    secrets = iter(theirs)
    return rewrite(blocks, lambda block: [next(secrets) if isinstance(block, Secret) else block])


def warn_of_secret_targets(blocks: Blocks, labels: set[str], source: Source) -> None:
    """Definitions gather at the end of a file, where a last secret section takes them in."""
    for block in public_blocks(blocks):
        if isinstance(block, Paragraph):
            for label in _BRACKETED.findall(plain_text(public_text(block.content))):
                if normalizeReference(label) in labels:
                    message = f"[{label}] is defined in GM matter, so it is no link here."
                    hint = "Move its definition above the secret."
                    source.findings.append(warning("broken-link", block.place, message, hint))


def _noted(block: Block, secrets: list[Block]) -> Block:
    secrets += [block] if isinstance(block, Secret) else []
    return block


class Footnotes:
    """Puts each footnote where it is cited, and takes our own marks out of the tree."""

    def __init__(self, blocks: Blocks, source: Source, has_comments: bool) -> None:
        self.source = source
        self.public = _by_label(public_blocks(blocks))
        self.written = _by_label(all_blocks(blocks)) | self.public
        self.notes: dict[str, tuple[Inline, int]] = {}
        self.characters = 0
        # Had its citation stood in GM matter, printing a footnote would give that matter away.
        self.hides_uncited = (
            has_comments
            or any(isinstance(block, Secret) for block in all_blocks(blocks))
            or any(isinstance(node, SecretText) for node in all_inlines(blocks))
        )
        body = rewrite(blocks, lambda block: () if isinstance(block, Footnote) else (block,))
        self.cited = {node.label for node in all_inlines(body) if isinstance(node, Citation)}

    def settle(self, block: Block) -> Blocks:
        if isinstance(block, LinkDefinition | SecretNoteMark):
            return ()
        if not isinstance(block, Footnote):
            return (with_text(block, self.cite),)
        if block.kind in self.cited and self.written[block.kind].place == block.place:
            return ()
        where = "in the GM's edition only" if self.hides_uncited else "where it stands"
        message = f"Nothing cites this footnote, so it is printed {where}."
        hint = f"Write [^{block.kind}] in the text, and define it only once."
        self.source.findings.append(note("unused-footnote", block.place, message, hint))
        return (Secret(block.blocks, place=block.place),) if self.hides_uncited else block.blocks

    def cite(self, content: Inlines, in_note: bool = False) -> Inlines:
        cited: list[Inline] = []
        for node in content:
            if isinstance(node, Citation):
                cited += () if in_note else self._note(node)
            elif isinstance(node, Styled | Link | Note | SecretText):
                cited.append(replace(node, content=self.cite(node.content, in_note)))
            else:
                cited.append(node)
        return tuple(cited)

    def _note(self, citation: Citation) -> Inlines:
        label, place = citation.label, Place(self.source.file, citation.line)
        if label not in self.written:
            message, hint = (
                f"There is no footnote [^{label}].",
                f"Add a line: [^{label}]: Its text.",
            )
            self.source.findings.append(warning("broken-footnote", place, message, hint))
            return ()
        if label not in self.notes:
            content = self.cite(as_inlines(self.written[label].blocks), in_note=True)
            made = Note(content) if label in self.public else SecretText((Note(content),))
            self.notes[label] = made, len(plain_text(content)) + len(content)
        self.characters += self.notes[label][1]
        if self.characters > limits.TEXT_FILE_BYTES:
            message = "With its footnotes repeated, this file is larger than a file may be."
            raise Refusal(error("limit", place, message, "Cite long footnotes less often."))
        return (self.notes[label][0],)


def _by_label(blocks: Iterator[Block]) -> dict[str, Footnote]:
    return {block.kind: block for block in reversed(list(blocks)) if isinstance(block, Footnote)}

"""Obsidian's marks at the end of a block: `^block-id` and `#tags`."""

import re

from rulepress.book.markers import is_secret_marker
from rulepress.read.markdown.attributes import NO_ATTRIBUTES, SECRET, Attributes

# Front matter that has slipped down the file, or Dataview's way of writing it.
SECRET_FIELD = re.compile(
    r"^(?:(?:gm|dm|referee|secret|spoiler|private|draft)[\w-]{0,8} ?[:=]:? *(?:true|yes)"
    r"|publish(?:ed)? ?[:=]:? *(?:false|no))[ \t]*$",
    re.IGNORECASE | re.MULTILINE,
)
_BLOCK_ID = re.compile(r"(?<=[\s\]])\^([A-Za-z0-9][A-Za-z0-9-]*)$")
_TAG = re.compile(r"(?<!\S)#(?![0-9a-fA-F]{6}\b)([^\W\d][\w/-]*+)(?!\S)")


def split_marks(text: str, in_vault: bool) -> tuple[str, Attributes, bool]:
    """The text less its marks, what they say of the block, and whether they hide the file."""
    attributes, marks_file = NO_ATTRIBUTES, bool(SECRET_FIELD.search(text))
    if "^" in text and (block_id := _BLOCK_ID.search(text)):
        text, attributes = text[: block_id.start()].rstrip(), Attributes(id=block_id[1])
    if "#" not in text or not _TAG.search(text):
        return text, attributes, marks_file
    lines = []
    for line in text.split("\n"):
        rest, tags = _trailing_tags(line)
        is_secret = any(is_secret_tag(tag) for tag in tags)
        is_dropped = in_vault or is_secret or (not rest and all(map(str.islower, tags)))
        lines.append(rest if tags and is_dropped else line)
        if is_secret and (rest or "||" in text or "{" in text or "<" in text):
            attributes |= SECRET
        else:
            marks_file = marks_file or is_secret
    return "\n".join(lines).strip(), attributes, marks_file


def is_secret_tag(tag: str) -> bool:
    return any(map(is_secret_marker, tag.split("/")))


def _trailing_tags(line: str) -> tuple[str, list[str]]:
    tags, end = [], len(line)
    for tag in reversed(list(_TAG.finditer(line))):
        if line[tag.end() : end].strip():
            break
        tags.append(tag[1])
        end = tag.start()
    return line[:end].rstrip(), tags

"""Inline rules for links, pictures, embeds and footnotes."""

import re
from urllib.parse import unquote

from markdown_it.common.utils import normalizeReference
from markdown_it.helpers import parseLinkDestination, parseLinkTitle
from markdown_it.rules_inline import StateInline

from rulepress.read.markdown.attributes import BRACES, read_attributes
from rulepress.read.markdown.inline_rules import emit, run_of

URL_START = r"(?<![\w/@.])(?:https?://|www\.)(?=\w)"
_BARE_URL = re.compile(rf"{URL_START}[^\s<>|\[\]{{}}`\"\0\u3000-\u303f\uff00-\uffef]+")
_AUTOLINK = re.compile(r"<((?:https?|mailto|tel|ftp):[^\s<>|]+|[\w.+-]+@[\w-]+(?:\.[\w-]+)+)>")
_WIKILINK = re.compile(r"(!?)\[\[((?:[^\[\]\n]|\[[^\[\]\n]*\](?=[^\[\n]*\]\]))++)\]\](?!\()")
_CITATION = re.compile(r"\[\^([^\[\]\s]{1,100})\]")
_SPACE = re.compile(r"\s*")
_SIZE = re.compile(r"=(\d{1,5})x\d*")
_SPACED_PATH = re.compile(r"([^()\n\"|]{1,300}\.\w{2,4}(?:#[^()\n|]{0,200})?)\)")
_TEMPLATED = re.compile(
    r"""\{\{\s*["']([^"'{}]*)["'][^{}]*\}\}|\{%\s*(?:link|post_url)\s+(\S+)\s*%\}|\{\{[^{}]*\}\}"""
)
_TEMPLATED_PATH = re.compile(r"((?:\{[{%][^{}()\n]{1,300}[%}]\}|[^\s(){}])++)\)")
_SCHEME = re.compile(r"[a-zA-Z][\w+.-]*:|//")
_LONGEST_LABEL = 999


def clean_target(target: str) -> str:
    target = target.strip()
    if "{" in target:
        target = _TEMPLATED.sub(lambda found: found[1] or found[2] or "", target)
    return target if _SCHEME.match(target) else unquote(target)


def wikilink(state: StateInline, silent: bool) -> bool:
    match = _WIKILINK.match(state.src, state.pos)
    if not match:
        return False
    target, _, label = match[2].replace("\\|", "|").partition("|")
    if (
        not target.strip()
        or label.startswith("|")
        or "{{" in target
        or "<" in target
        or "]{" in target
    ):
        return False
    kind = "embed" if match[1] else "wikilink"
    return emit(state, kind, match.end(), label.strip(), target=target.strip())


def citation(state: StateInline, silent: bool) -> bool:
    match = _CITATION.match(state.src, state.pos)
    return bool(match and emit(state, "citation", match.end(), match[1]))


def inline_note(state: StateInline, silent: bool) -> bool:
    """`^[A footnote, written where it is cited.]`"""
    pair = state.src.startswith("^[", state.pos) and run_of(state).pairs.get(state.pos + 1)
    if not pair or state.src.startswith("(", pair[1]):
        return False
    return emit(state, "note", pair[1], state.src[state.pos + 2 : pair[0]])


def bracketed(state: StateInline, silent: bool) -> bool:
    """`[words](target)`, `[words][label]`, `![picture](file)` and `[words]{.class}`."""
    is_picture = state.src[state.pos] == "!"
    start = state.pos + is_picture
    pair = state.src.startswith("[", start) and run_of(state).pairs.get(start)
    if not pair:
        return False
    close, after = pair
    braces = None if is_picture else BRACES.match(state.src, after)
    if braces and (attributes := read_attributes(braces[1])):
        content = state.src[start + 1 : close]
        return emit(state, "span", braces.end(), content, attributes=attributes)
    found = _written_target(state.src, after) or _defined_target(state, start, close)
    if not found:
        return False
    target, title, end = found
    kind, content = "image" if is_picture else "link", state.src[start + 1 : close]
    return emit(state, kind, end, content, target=clean_target(target), title=title)


def _written_target(text: str, start: int) -> tuple[str, str, int] | None:
    """The target, the title and the end of `(target "title")`."""
    if not text.startswith("(", start):
        return None
    position = start = _after_space(text, start + 1)
    target, title = parseLinkDestination(text, position, len(text)), ""
    if target.ok:
        position = _after_space(text, target.pos)
        if size := _SIZE.match(text, position):
            position = _after_space(text, size.end())
        if (written := parseLinkTitle(text, position, len(text))).ok:
            title, position = written.str, _after_space(text, written.pos)
    if text.startswith(")", position) and "||" not in target.str:
        return target.str, title, position + 1
    # CommonMark allows no space in a target, but file names and templates have them.
    loose = _TEMPLATED_PATH.match(text, start) or _SPACED_PATH.match(text, start)
    return (loose[1], "", loose.end()) if loose and "||" not in loose[1] else None


def _after_space(text: str, position: int) -> int:
    match = _SPACE.match(text, position)
    return match.end() if match else position


def _defined_target(state: StateInline, start: int, close: int) -> tuple[str, str, int] | None:
    run, end = run_of(state), close + 1
    if not run.source.references:
        return None
    if second := state.src.startswith("[", end) and run.pairs.get(end):
        start, close = (end, second[0]) if second[0] > end + 1 else (start, close)
        end = second[1]
    if close - start > _LONGEST_LABEL:
        return None
    found = run.source.references.get(normalizeReference(state.src[start + 1 : close]))
    return (*found, end) if found else None


def autolink(state: StateInline, silent: bool) -> bool:
    match = _AUTOLINK.match(state.src, state.pos)
    if not match:
        return False
    target = match[1] if _SCHEME.match(match[1]) else f"mailto:{match[1]}"
    return emit(state, "url", match.end(), match[1], target=target)


def bare_url(state: StateInline, silent: bool) -> bool:
    match = _BARE_URL.match(state.src, state.pos)
    if not match:
        return False
    url, end = match[0], len(match[0])
    unopened = url.count(")") - url.count("(")
    while url[end - 1] in ".,:;!?*_~='’”»" or (url[end - 1] == ")" and unopened > 0):
        unopened -= url[end - 1] == ")"
        end -= 1
    target = url[:end] if url.startswith("http") else f"https://{url[:end]}"
    return emit(state, "url", state.pos + end, url[:end], target=target)

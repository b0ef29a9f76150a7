"""Inline rules for styles, secrets, tags and other tools' leftovers.

What a link or a secret holds is kept as text and parsed on its own, so that nothing inside a
secret can pair with anything outside it.
"""

import re
from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from markdown_it.rules_inline import StateInline, emphasis
from markdown_it.rules_inline.state_inline import Delimiter

from rulepress.read.markdown.attributes import BRACES, SECRET, Attributes, read_attributes
from rulepress.read.markdown.box_rules import BREW_OPENER, brew_attributes
from rulepress.read.markdown.kinds import is_secret_class, secret_class
from rulepress.read.markdown.pairs import find_pairs
from rulepress.read.markdown.source import Source
from rulepress.read.markdown.tags import TAG, closed_tags, is_markup, read_tag

Rule = Callable[[StateInline, bool], bool]

_STYLES = {ord("~"): "strike", ord("="): "mark"}
_STARS = re.compile(r"\*+")
_FACTOR = re.compile(r"\*(?:\(?\d|[dD]\d)")
_LIQUID_TAG = re.compile(r"\{%-?\s*(\w*)((?:[^{%]|%(?!\})|\{(?!%))*+)%\}")
_VARIABLE = re.compile(r"\s|-\s|(?:site|page|config|content)\b|[\"'<%]")
_LATEX = re.compile(r"\\([a-zA-Z]{2,30})\*?(?:\[[^\[\]{}\n]*\])?((?:\{[^{}\n]*\})*)")
_LATEX_STYLES = {"textbf": "strong", "textit": "em", "emph": "em", "textsc": "small-caps"}
_LATEX_LAYOUT = re.compile(
    "index|label|begin|end|[hv](?:space|fill)|noindent|centering|(?:new|clear)page|pagebreak"
    "|columnbreak|(?:big|med|small)skip|tableofcontents|printindex|(?:one|two)column|usepackage"
    "|(?:this)?pagestyle|set(?:length|counter)|addcontentsline|(?:front|main|back)matter|maketitle"
)
_STRAY_MARKER = re.compile(
    r"\[![ \t]*([\w -]{2,30})\]|\{:?[ \t]*\.([\w-]{2,30})|:{3,9}[ \t{.]*([\w-]{2,30})\}?"
)
_DECLARATION = re.compile(r"<(?:!doctype|\?xml)[^<>]*>", re.IGNORECASE)


@dataclass
class Run:
    """What the rules have learnt of the text that they are parsing."""

    text: str
    source: Source

    @cached_property
    def pairs(self) -> dict[int, tuple[int, int]]:
        return find_pairs(self.text)

    @cached_property
    def closed_tags(self) -> frozenset[str]:
        return closed_tags(self.text)


def run_of(state: StateInline) -> Run:
    run: Run = state.env["run"]
    return run


def emit(state: StateInline, kind: str, end: int, content: str = "", **meta: Any) -> bool:
    """Add a token for the text up to `end`. Its map holds offsets, from which lines are counted."""
    token = state.push(kind, "", 0)
    token.map, token.content, token.meta = [state.pos, end], content, meta
    state.pos = end
    return True


def stars(state: StateInline, silent: bool) -> bool:
    """Emphasis, but `2*3` is arithmetic, and `**Armour:**12` is bold, as its author meant."""
    run = _STARS.match(state.src, state.pos)
    assert run
    before, after = state.src[run.start() - 1 : run.start()], state.src[run.end() : run.end() + 1]
    follows_operand = before.isascii() and (before.isalnum() or before == ")")
    if follows_operand and _FACTOR.match(state.src, state.pos):
        return False
    emphasis.tokenize(state, silent)
    is_tight = before.strip() and after.strip() and before.isalnum() != after.isalnum()
    is_unspaced_script = any(char.isalnum() and char >= "\u0e00" for char in before + after)
    if is_tight and (len(run[0]) == 2 or is_unspaced_script):
        for delimiter in state.delimiters[-len(run[0]) :]:
            delimiter.open = delimiter.close = True
    elif len(run[0]) == 1 and follows_operand and not before.islower():
        state.delimiters[-1].open = False
    return True


def doubled(state: StateInline, silent: bool) -> bool:
    """`~~struck~~` and `==marked==`."""
    mark, start = state.src[state.pos], state.pos
    scanned = state.scanDelims(start, True)
    state.pos += scanned.length
    state.push("text", "", 0).content = mark * scanned.length
    if scanned.length == 2:
        before = state.src[start - 1 : start]
        can_open = scanned.can_open and not (mark == "=" and before.isascii() and before.isalnum())
        index = len(state.tokens) - 1
        state.delimiters.append(Delimiter(ord(mark), 0, index, -1, can_open, scanned.can_close))
    return True


def style_doubled(state: StateInline) -> None:
    for opener in state.delimiters:
        if opener.marker in _STYLES and opener.end >= 0:
            closer = state.delimiters[opener.end]
            state.tokens[opener.token].type = f"{_STYLES[opener.marker]}_open"
            state.tokens[closer.token].type = f"{_STYLES[opener.marker]}_close"


def bars(state: StateInline, silent: bool) -> bool:
    """`||secret||`. With no closer, `a || b` is prose and `||a` is a secret left open."""
    start = state.pos
    if not state.src.startswith("||", start) or state.src.startswith("|||", start):
        return False
    if pair := run_of(state).pairs.get(start):
        return emit(state, "span", pair[1], state.src[start + 2 : pair[0]], attributes=SECRET)
    if start and state.src[start - 1] == state.src[start + 2 : start + 3] == " ":
        return False
    return emit(state, "span_open", start + 2, "||", attributes=SECRET)


def brew_span(state: StateInline, silent: bool) -> bool:
    """Homebrewery's `{{class text}}`, and a template's `{{ variable }}`."""
    start = state.pos
    if not state.src.startswith("{{", start):
        return False
    opener = BREW_OPENER.match(state.src, start)
    assert opener
    names, inside = opener["names"], opener.end()
    spaced = re.compile(r"[\w-]+[ \t]*").match(state.src, inside) if not names else None
    if spaced and is_secret_class(spaced[0]):
        names, inside = spaced[0].strip(), spaced.end()
    attributes, pair = brew_attributes(names), run_of(state).pairs.get(start)
    if not pair or pair[0] < inside:
        is_block = attributes.secret or (names and start == 0)
        return bool(is_block) and emit(state, "span_open", inside, "}}", attributes=attributes)
    content = state.src[inside : pair[0]]
    is_variable = _VARIABLE.match(state.src, start + 2) or (names and not content)
    if is_variable and not attributes.secret:
        what = "template variables, such as {{ site.title }}"
        return emit(state, "left_out", pair[1], what, is_content=not names)
    return emit(state, "span", pair[1], content, attributes=attributes)


def brew_closer(state: StateInline, silent: bool) -> bool:
    return state.src.startswith("}}", state.pos) and emit(state, "span_close", state.pos + 2, "}}")


def liquid(state: StateInline, silent: bool) -> bool:
    match = _LIQUID_TAG.match(state.src, state.pos)
    if not match:
        return False
    if match[1] == "if":
        attributes = Attributes(classes=(secret_class(re.findall(r"\w+", match[2][:200])),))
        emit(state, "span_open", state.pos, "{% endif %}", attributes=attributes)
    elif match[1] == "endif":
        emit(state, "span_close", state.pos, "{% endif %}")
    is_content = match[1] not in ("raw", "endraw")
    what = "template tags, such as {% include %}"
    return emit(state, "left_out", match.end(), what, is_content=is_content)


def attribute_suffix(state: StateInline, silent: bool) -> bool:
    match = BRACES.match(state.src, state.pos)
    attributes = read_attributes(match[1]) if match else None
    if not match or attributes is None:
        return False
    return emit(state, "attributes", match.end(), attributes=attributes)


def stray_marker(state: StateInline, silent: bool) -> bool:
    """`[!gm]` or `::: gm` in the middle of a line, or `{.gm` with no brace to end it."""
    match = _STRAY_MARKER.match(state.src, state.pos)
    if not match or not is_secret_class(match[match.lastindex or 0]):
        return False
    emit(state, "slip", state.pos, match[0])
    if not match[3]:
        return emit(state, "attributes", match.end(), attributes=SECRET, is_for_block=True)
    return emit(state, "span_open", match.end(), ":::", attributes=SECRET)


def latex(state: StateInline, silent: bool) -> bool:
    match = _LATEX.match(state.src, state.pos)
    if not match or _is_mathematics(state.src, match):
        return False
    if _LATEX_LAYOUT.fullmatch(match[1]):
        return emit(state, "left_out", match.end(), "LaTeX commands", is_content=False)
    if not match[2]:
        return match[1] == "newline" and emit(state, "hardbreak", match.end())
    content = match[2][1:-1].replace("}{", " ")
    if match[1] == "footnote":
        return emit(state, "note", match.end(), content)
    classes = (_LATEX_STYLES.get(match[1], match[1]),)
    return emit(state, "span", match.end(), content, attributes=Attributes(classes=classes))


def _is_mathematics(text: str, command: re.Match[str]) -> bool:
    start, end = command.span()
    return "$" in text[max(start - 100, 0) : start] and "$" in text[end : end + 100]


def tag(state: StateInline, silent: bool) -> bool:
    if declaration := _DECLARATION.match(state.src, state.pos):
        return emit(state, "nothing", declaration.end())
    match = TAG.match(state.src, state.pos)
    if not match:
        return _broken_tag(state)
    found, run = read_tag(match), run_of(state)
    if not is_markup(found, run.closed_tags):
        return False
    pair = run.pairs.get(state.pos) if found.name == "span" else None
    if pair and pair[0] >= match.end() and found.attributes.secret:
        content = state.src[match.end() : pair[0]]
        return emit(state, "span", pair[1], content, attributes=found.attributes)
    return emit(state, "tag", match.end(), tag=found)


def _broken_tag(state: StateInline) -> bool:
    """`<div class="gm"` with its `>` missing."""
    match = re.compile(r"<(\w+)\s+class\W{1,4}([\w -]{2,60})\W?").match(state.src, state.pos)
    if not match or not secret_class(match[2].split()):
        return False
    emit(state, "slip", state.pos, match[0].strip())
    return emit(state, "span_open", match.end(), match[1].lower(), attributes=SECRET)

"""Jinja, sandboxed, with a book's `theme/` folder in front of the bundled templates."""

from functools import cache
from typing import Any
from weakref import WeakKeyDictionary

from jinja2 import (
    BaseLoader,
    ChoiceLoader,
    FileSystemLoader,
    FunctionLoader,
    StrictUndefined,
    TemplateSyntaxError,
)
from jinja2.exceptions import SecurityError
from jinja2.runtime import Context
from jinja2.sandbox import ImmutableSandboxedEnvironment
from markupsafe import Markup

from rulepress import bundled, limits
from rulepress.binding import Edition
from rulepress.book.model import Files
from rulepress.diagnostics import Place, Refusal, error

_THEME = "theme/"


class Environment(ImmutableSandboxedEnvironment):
    intercepted_binops = frozenset({"*", "**"})

    def __init__(self, loader: BaseLoader) -> None:
        super().__init__(
            loader=loader,
            autoescape=True,
            undefined=StrictUndefined,
            trim_blocks=True,
            lstrip_blocks=True,
            auto_reload=False,
        )
        # Both would make the same sources give different bytes.
        del self.globals["lipsum"], self.filters["random"]

    def call_binop(self, context: Context, operator: str, left: Any, right: Any) -> Any:
        sizes = [abs(v) if isinstance(v, int | float) else len(v) for v in (left, right)]
        too_large = max(sizes) > 100 if operator == "**" else sizes[0] * sizes[1] > limits.MB
        if too_large and not (isinstance(left, float) or isinstance(right, float)):
            raise SecurityError(f"the result of {operator} is too large")
        return super().call_binop(context, operator, left, right)


_by_edition: WeakKeyDictionary[Edition, Environment] = WeakKeyDictionary()


def environment(edition: Edition | None = None) -> Environment:
    if edition is None:
        return _bundled_environment()
    if edition not in _by_edition:
        _by_edition[edition] = _themed_environment(edition.files)
    return _by_edition[edition]


@cache
def _bundled_environment() -> Environment:
    return Environment(FileSystemLoader(bundled.TEMPLATES))


def _themed_environment(files: Files) -> Environment:
    if not any(path.startswith(_THEME) and path.endswith(".html") for path in files.paths):
        return _bundled_environment()

    def from_theme(name: str) -> tuple[str, str, None] | None:
        path = _THEME + name
        return (files.read_text(path), path, None) if path in files.paths else None

    return Environment(
        ChoiceLoader([FunctionLoader(from_theme), FileSystemLoader(bundled.TEMPLATES)])
    )


def render_template(env: Environment, name: str, /, **context: object) -> Markup:
    """Render a template. A fault in one of the book's own becomes a Refusal with its line."""
    try:
        return Markup(env.get_template(name).render(context))
    except Refusal:
        raise
    except Exception as fault:
        place = _place_in_theme(fault)
        if place is None:
            raise
        reason = fault.message if isinstance(fault, TemplateSyntaxError) else fault
        hint = "Mend it, or delete it to use the built-in template."
        raise Refusal(
            error("bad-template", place, f"This template fails: {reason}.", hint)
        ) from None


def _place_in_theme(fault: Exception) -> Place | None:
    place, trace = None, fault.__traceback__
    while trace is not None:
        file = trace.tb_frame.f_code.co_filename
        if file.startswith(_THEME):
            place = Place(file, trace.tb_lineno)
        trace = trace.tb_next
    return place

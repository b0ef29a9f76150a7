"""What goes wrong in a roll or a formula, before it is known where it was written."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager

from rulepress.diagnostics import Finding, Place, Refusal, did_you_mean, error
from rulepress.dice import DiceError, DiceLimitError


class Mistake(Exception):
    def __init__(self, code: str, message: str, hint: str = "") -> None:
        super().__init__(code, message, hint)

    def at(self, place: Place) -> Finding:
        code, message, hint = self.args
        return error(code, place, message, hint)


MISTAKES = (Mistake, DiceError)


def refusal(problem: Mistake | DiceError, place: Place) -> Refusal:
    if isinstance(problem, Mistake):
        return Refusal(problem.at(place))
    code = "limit" if isinstance(problem, DiceLimitError) else "bad-dice"
    return Refusal(error(code, place, str(problem)))


@contextmanager
def written_at(place: Place) -> Iterator[None]:
    try:
        yield
    except MISTAKES as problem:
        raise refusal(problem, place) from None


def unknown(kind: str, name: str, known: Iterable[str], within: str = "") -> Mistake:
    names = list(dict.fromkeys(known))
    listed = ", ".join(name[:30] for name in names[:20]) + (", …" if len(names) > 20 else ".")
    hint = did_you_mean(name, names, f"Choose from: {listed}" if names else "")
    where = f" in “{within}”" if within else ""
    return Mistake(f"unknown-{kind.split()[0]}", f"There is no {kind} “{name}”{where}.", hint)

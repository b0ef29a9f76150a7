"""The page where a GM rolls, keeps, rerolls and downloads handouts. Its address is its state."""

from dataclasses import dataclass, replace
from urllib.parse import urlencode

from starlette.datastructures import QueryParams

from rulepress import handouts, limits
from rulepress.binding import Edition
from rulepress.diagnostics import NOWHERE, Refusal, error
from rulepress.dice import new_seed
from rulepress.pdf import Press
from rulepress.roll.batch import Batch
from rulepress.roll.generating import generate

_PAPERS = {"a4": "A4", "letter": "Letter"}


@dataclass(frozen=True)
class Choice:
    recipe: str
    count: int | None
    seed: str
    paper: str
    rerolls: tuple[int, ...]
    kept: frozenset[int]

    def roll(self, edition: Edition) -> Batch:
        return generate(edition, self.recipe, self.count, self.seed, rerolls=self.rerolls)

    def pdf(self, edition: Edition, press: Press) -> bytes:
        return handouts.print_batch(edition, self.roll(edition), press, {"paper": self.paper})

    def query(self) -> str:
        plain = {"recipe": self.recipe, "count": self.count or "", "seed": self.seed}
        lists = {"paper": self.paper, "rerolled": self.rerolls, "keep": sorted(self.kept)}
        return urlencode(plain | lists, doseq=True)


def read_choice(edition: Edition, query: QueryParams) -> Choice:
    """The choice that a submitted form stands for, once its button has had its effect."""
    home_paper = "letter" if edition.settings.paper in ("letter", "digest") else "a4"
    choice = Choice(
        recipe=query.get("recipe") or next(iter(_rollable(edition)), ""),
        count=next(iter(_numbers(query, "count")), None),
        seed=query.get("seed", "").strip() or new_seed(),
        paper=query.get("paper") or home_paper,
        rerolls=_numbers(query, "rerolled"),
        kept=frozenset(_numbers(query, "keep")),
    )
    action = query.get("do", "")
    if (
        action == "afresh"
        or query.get("shown", f"{choice.recipe} {choice.seed}") != f"{choice.recipe} {choice.seed}"
    ):
        seed = new_seed() if action == "afresh" else choice.seed
        return replace(choice, seed=seed, rerolls=(), kept=frozenset())
    count = choice.count or limits.PRINTED_RESULTS
    others = (n for n in range(1, (choice.count or 0) + 1) if n not in choice.kept)
    added = tuple(others) if action == "others" else _numbers(query, "reroll")
    return replace(choice, rerolls=tuple(n for n in choice.rerolls + added if n <= count))


def page_context(edition: Edition, choice: Choice) -> dict[str, object]:
    batch = choice.roll(edition) if choice.recipe else None
    return {
        "choice": choice,
        "recipes": _rollable(edition),
        "papers": _PAPERS,
        "batch": batch,
        "most": limits.PRINTED_RESULTS,
    }


def _rollable(edition: Edition) -> dict[str, str]:
    tables = {
        name: t.name or name
        for name, t in edition.tables.items()
        if t.rolling and t.rolling.key_columns
    }
    recipes = {name: recipe.title for name, recipe in edition.recipes.items()}
    return recipes | {
        name: f"Table: {title}" for name, title in tables.items() if name not in recipes
    }


def _numbers(query: QueryParams, key: str) -> tuple[int, ...]:
    texts = [text.strip() for text in query.getlist(key) if text.strip()]
    if not all(
        t.isdecimal() and len(t) < 9 and 0 < int(t) <= limits.PRINTED_RESULTS for t in texts
    ):
        message = f"“{key}” must be a whole number from 1 to {limits.PRINTED_RESULTS:,}."
        raise Refusal(error("limit", NOWHERE, message))
    return tuple(map(int, texts))

"""A recipe's formulas and worked examples, as blocks for the book to print."""

from rulepress.binding import Edition
from rulepress.book.blocks import Blocks, Callout, Paragraph, RecipeView
from rulepress.book.inlines import Inlines, Styled, Text, words
from rulepress.book.recipes import field_key, label_for
from rulepress.diagnostics import Refusal
from rulepress.dice import Dice
from rulepress.roll.batch import Item
from rulepress.roll.evaluate import SPREAD_OUT, TIGHTEST, Written, bracketed, written
from rulepress.roll.formula import Call, Constant, Name, Node, Roll
from rulepress.roll.generating import generate
from rulepress.roll.mistakes import Mistake
from rulepress.roll.plan import Plan, Step
from rulepress.roll.rules import ChoiceRule, Rule, TableRule, TextRule
from rulepress.roll.shelf import Shelf
from rulepress.roll.tables import ASK_THE_GM
from rulepress.roll.values import text_of

_LONGEST_FIGURE = 12  # characters; shorter values share a line


def recipe_view(edition: Edition, view: RecipeView) -> Blocks:
    """Nothing when the view needs what this edition does not hold. `check` reports mistakes."""
    recipe = edition.recipes.get(view.recipe)
    if recipe is None:
        return ()
    try:
        if view.seed is None:
            lines = _formulas(Plan(recipe, Shelf(edition)), field_key(view.field))
        else:
            lines = _example(generate(edition, recipe.id, 1, view.seed).items[0], view.field)
    except (Refusal, Mistake):
        return ()
    paragraphs = tuple(Paragraph(line, view.place) for line in lines)
    if view.field or not paragraphs:
        return paragraphs
    kind = "note" if view.seed is None else "example"
    return (Callout(kind, paragraphs, words(recipe.title) * (kind == "note"), place=view.place),)


def _line(label: str, text: str) -> Inlines:
    return (Styled("strong", words(label)), Text(f" {text}")) if label else words(text)


def _example(item: Item, field: str) -> list[Inlines]:
    if any(ASK_THE_GM in result.text for result in item.fields.values()):
        return []  # without the secret row's effects, the figures would be wrong
    if field:
        result = item.find(field)
        return [_line(f"{result.label}:", result.worked)] if result and result.text else []
    lines: list[Inlines] = []
    follows_figure = False
    for label, text in item.lines():
        line, is_figure = _line(label and f"{label}:", text), len(text) <= _LONGEST_FIGURE
        lines.append((*lines.pop(), Text(" · "), *line) if is_figure and follows_figure else line)
        follows_figure = is_figure
    return lines


def _formulas(plan: Plan, key: str) -> list[Inlines]:
    steps = [s for k, s in plan.steps.items() if s.rule is not None and key in ("", k)]
    return [_line(step.field.label, _Describer(plan).step(step)) for step in steps]


class _Describer:
    """Uses signs and the book's own names, so it suits a book in any language."""

    def __init__(self, plan: Plan) -> None:
        self.plan = plan

    def step(self, step: Step) -> str:
        text = self.rule(step.rule)
        how = [self.rule(rule) for rule in (step.row, step.die) if rule]
        how += [f"+ {self.rule(step.modifier)}"] if step.modifier else []
        text += f" ({' '.join(how)})" if how else ""
        text = f"{self.rule(step.count)} × ({text})" if step.count else text
        text = f"if({self.rule(step.when)}, {text})" if step.when else text
        return f"= {text} ({step.field.unit})" if step.field.unit else f"= {text}"

    def rule(self, rule: Rule | None) -> str:
        if rule is None or isinstance(rule, Dice):
            return str(rule or "")
        if isinstance(rule, ChoiceRule):
            return " / ".join(rule.choices)
        if isinstance(rule, TableRule):
            name, near = rule.name.fixed, self.plan.recipe.place.file
            return self.plan.shelf.named(name, near).title if name else self.rule(rule.name)
        if isinstance(rule, TextRule):
            return "".join(map(self._filling, rule.parts))
        return written(rule, self._part)[0]

    def _filling(self, part: Rule | str) -> str:
        if isinstance(part, str | Dice):
            return str(part)
        return f"({self.rule(part)})"

    def _part(self, node: Node) -> Written:
        if isinstance(node, Call):
            parts = [written(argument, self._part) for argument in node.arguments]
            if node.function in SPREAD_OUT and len(parts) > 1:
                sign, level = SPREAD_OUT[node.function]
                return sign.join(bracketed(part, level) for part in parts), level
            if node.function in ("VALUE", "ROLL", "FILL"):
                return parts[0]
            return f"{node.function.lower()}({', '.join(text for text, _ in parts)})", TIGHTEST
        if isinstance(node, Name):
            step = self.plan.steps.get(node.field)
            label = (step and step.field.label) or label_for(node.field)
            return f"{label}: {label_for(node.column)}".removesuffix(": "), TIGHTEST
        assert isinstance(node, Roll | Constant)
        return str(node.dice) if isinstance(node, Roll) else text_of(node.value) or "—", TIGHTEST

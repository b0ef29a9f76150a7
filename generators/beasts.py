"""Beast sheets, for rolled beasts and for the book's own creatures."""

from dataclasses import replace

from rulepress.binding import Edition
from rulepress.book.blocks import Creature, Trait
from rulepress.book.inlines import Inlines, Note, SecretText, plain_text
from rulepress.book.recipes import field_key
from rulepress.book.walk import nested_inlines, with_text
from rulepress.handouts import faces
from rulepress.handouts.job import Kind
from rulepress.render.panels import PLACES as COMMON_PLACES
from rulepress.render.panels import Fact, Panel, paths_in
from rulepress.render.typography import Typography

PLACES = {
    "icon": "form.icon",
    "backdrop": "aspect.icon",
    "subtitle": "form, aspect",
    "text": "attacks, power, weakness, emanation, reaction",
}
KIND = Kind(faces.sheet, per_page=1)


def _public(content: Inlines) -> Inlines:
    return tuple(
        node
        for node in content
        if not any(isinstance(inner, SecretText) for inner in nested_inlines((node,)))
    )


def creature_panel(edition: Edition, creature: Creature, number: int, for_players: bool) -> Panel:
    if for_players:
        creature = with_text(replace(creature, stats=(), traits=()), _public)

    def text(content: Inlines) -> str:
        notes = [plain_text(n.content) for n in nested_inlines(content) if isinstance(n, Note)]
        whole = " ".join([plain_text(content), *(f"({note})" for note in notes)])
        return Typography(edition.settings.language).set(whole)

    def fact(trait: Trait) -> Fact:
        return Fact(": ".join(filter(None, (trait.group, trait.label))), text(trait.content))

    stats = [fact(stat) for stat in creature.stats]
    hit_points = paths_in(COMMON_PLACES["hit_points"])
    totals = [value.partition(" ")[0] for label, value in stats if field_key(label) in hit_points]
    return Panel(
        number,
        title=creature.name,
        subtitle=text(creature.subtitle),
        flavour=(text(creature.description),),
        stats=tuple(stats),
        text=tuple(map(fact, creature.traits)),
        tracks=tuple(int(total) for total in totals if total.isdecimal() and len(total) < 10),
        icon=(creature.picture and edition.picture(creature.picture)) or creature.icon,
    )

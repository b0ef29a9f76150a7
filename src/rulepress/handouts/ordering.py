"""The handouts that a book asks for: listing, checking, rolling and printing them."""

from collections.abc import Iterator, Mapping
from dataclasses import replace

from rulepress import bundled, limits
from rulepress.binding import Edition
from rulepress.book.blocks import Creature
from rulepress.book.names import slug
from rulepress.book.settings import HandoutOrder, Settings
from rulepress.book.walk import all_blocks
from rulepress.diagnostics import (
    NOWHERE,
    Finding,
    Refusal,
    did_you_mean,
    error,
    stop_on_errors,
)
from rulepress.handouts.checking import icon_faults, print_faults, recipe_faults
from rulepress.handouts.options import OPTIONS, overridden, pairs_in, tidied
from rulepress.handouts.printing import print_panels
from rulepress.handouts.secrets import guarded_panels
from rulepress.pdf import Press
from rulepress.read.words import translator
from rulepress.roll.batch import Batch, quoted
from rulepress.roll.generating import generate

CREATURES = "creatures"
_ROLLING_KEYS = ("set", "where")


def orders(edition: Edition) -> tuple[HandoutOrder, ...]:
    """Those in `book.yaml`, or else one for each recipe."""
    if edition.settings.handouts is not None:
        return edition.settings.handouts
    return tuple(HandoutOrder(name, name, place=r.place) for name, r in edition.recipes.items())


def check_orders(edition: Edition) -> list[Finding]:
    findings = icon_faults(edition)
    for recipe in edition.recipes.values():
        findings += recipe_faults(edition, recipe)
    for order in edition.settings.handouts or ():
        findings += _order_faults(edition, order)
    return findings


def _order_faults(edition: Edition, order: HandoutOrder) -> Iterator[Finding]:
    recipe = edition.recipes.get(slug(order.recipe))
    yield from print_faults(_print_options(order), order.place, edition, recipe)
    if _is_creatures(edition, order):
        if not _creatures(edition):
            hint = "Put a YAML file for each in creatures/."
            yield error("unknown-recipe", order.place, "This book has no creatures.", hint)
    elif recipe is None and edition.find_table(order.recipe) is None:
        hint = did_you_mean(order.recipe, [*edition.recipes, *edition.tables, CREATURES])
        message = f"There is no recipe or table called “{order.recipe}”."
        yield error("unknown-recipe", order.place, message, hint or "See: rulepress tables")


def _print_options(order: HandoutOrder) -> dict[str, str]:
    return {key: value for key, value in tidied(order.options).items() if key not in _ROLLING_KEYS}


def _is_creatures(edition: Edition, order: HandoutOrder) -> bool:
    is_taken = CREATURES in edition.recipes or CREATURES in edition.tables
    return order.recipe.lower() == CREATURES and not is_taken


def _creatures(edition: Edition) -> list[Creature]:
    """Those in `creatures/`, then the stat blocks written in chapters."""
    written = (b for c in edition.chapters for b in all_blocks(c.blocks) if isinstance(b, Creature))
    return list({(c.place, c.name): c for c in (*edition.creatures.values(), *written)}.values())


def make_handout(edition: Edition, order: HandoutOrder, press: Press, book: str = "") -> bytes:
    """`book` is the folder to name in the command that remakes the handout."""
    stop_on_errors(_order_faults(edition, order))
    if _is_creatures(edition, order):
        return _print_creatures(edition, order, press, book)
    asked = tidied(order.options)
    batch = generate(
        edition,
        order.recipe,
        count=order.count,
        seed=order.seed,
        pins=pairs_in(asked.get("set", "")),
        where=(asked["where"],) if "where" in asked else (),
    )
    return print_batch(edition, replace(batch, book=book), press, _print_options(order))


def print_batch(
    edition: Edition | None, batch: Batch, press: Press, options: Mapping[str, str]
) -> bytes:
    """`options` override the batch's own."""
    _limit(len(batch.items))
    settings = edition.settings if edition else Settings()
    own = tidied({"layout": batch.handout, "heading": batch.title, **batch.options})
    given = {"paper": own.get("paper", _paper(settings)), **tidied(options)}
    if edition and not batch.saved_as and batch.recipe in edition.recipes:
        stop_on_errors(recipe_faults(edition, edition.recipes[batch.recipe]))
    stop_on_errors(print_faults(own | given, NOWHERE))
    chosen = overridden(own, given)
    # The pins and tests in a command would tell the players what is not theirs to know.
    spoils = chosen.get("audience") == "players" and (batch.pins or batch.where)
    seed = f"{translator('handouts', settings.language)('Seed')} {batch.seed}"
    command = _command(batch.command, given, batch.recipe)
    batch = replace(batch, handout=tidied({"layout": batch.handout})["layout"], options=chosen)
    placed = guarded_panels(batch, settings.language)
    return print_panels(edition, placed, chosen, seed if spoils else f"{seed} · {command}", press)


def _print_creatures(edition: Edition, order: HandoutOrder, press: Press, book: str) -> bytes:
    creatures = _creatures(edition)[: order.count]
    _limit(len(creatures))
    given = {"paper": _paper(edition.settings), **_print_options(order)}
    heading = translator("handouts", edition.settings.language)("Creatures")
    chosen = overridden({"layout": "beasts", "heading": heading}, given)
    panel_of = bundled.generator("beasts").creature_panel
    for_players = chosen.get("audience") == "players"
    placed = [panel_of(edition, c, number, for_players) for number, c in enumerate(creatures, 1)]
    words = ["rulepress", "generate", CREATURES]
    words += ["--book", quoted(book)] if book else []
    words += ["-n", str(order.count)] if order.count else []
    return print_panels(edition, placed, chosen, _command(" ".join(words), given, CREATURES), press)


def _paper(settings: Settings) -> str:
    return "letter" if settings.paper in ("letter", "digest") else "a4"


def _limit(count: int) -> None:
    if count > limits.PRINTED_RESULTS:
        message = f"A handout holds at most {limits.PRINTED_RESULTS:,} results, not {count:,}."
        raise Refusal(error("limit", NOWHERE, message, "Ask for fewer, or save them as CSV."))


def _command(start: str, options: Mapping[str, str], name: str) -> str:
    flags = {key: value for key, value in options.items() if key in OPTIONS}
    if others := [f"{key}={value}" for key, value in options.items() if key not in OPTIONS]:
        flags["print"] = "; ".join(others)
    words = [f"--{key.replace('_', '-')} {quoted(value)}" for key, value in flags.items()]
    return " ".join([start, *words, "-o", f"{slug(name) or 'handout'}.pdf"])


def reseeded(listed: tuple[HandoutOrder, ...], seed: str) -> list[HandoutOrder]:
    """Orders of one recipe that shared a seed still do, so that a notice matches its roster."""
    seeds: dict[str, list[str]] = {}
    fresh = []
    for order in listed:
        earlier = seeds.setdefault(slug(order.recipe), [])
        earlier += [] if order.seed in earlier else [order.seed]
        number = earlier.index(order.seed) + 1
        fresh.append(replace(order, seed=f"{seed}-{number}" if number > 1 else seed))
    return fresh

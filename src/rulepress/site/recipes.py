"""A pool of a recipe's results, rolled at build time for the GM's page to deal from."""

from dataclasses import dataclass

from rulepress.binding import Edition
from rulepress.book.recipes import Recipe
from rulepress.render.icons import Icon, icon
from rulepress.render.panels import Panel, panels
from rulepress.roll.generating import generate
from rulepress.site.pictures import Pictures, Published

POOL_SIZE = 100
_SEED = "site"


@dataclass(frozen=True, slots=True)
class Pool:
    panels: list[Panel]
    icons: dict[str, Icon]  # by the name that a panel gives
    pictures: dict[str, Published]


def rolled_pool(edition: Edition, recipe: Recipe, pictures: Pictures) -> Pool:
    rolled = panels(generate(edition, recipe.id, POOL_SIZE, seed=_SEED), edition.settings.language)
    names = sorted({name for panel in rolled for name in (panel.icon, panel.backdrop) if name})
    icons = {name: art for name in names if (art := icon(name))}
    own = {n: p for n in names if n in edition.files.paths and (p := pictures.publish(n))}
    return Pool(rolled, icons, own)

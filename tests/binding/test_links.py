import pytest

from rulepress.book.inlines import Link, plain_text
from rulepress.book.walk import all_inlines
from support.books import edition_of, write_book

GEAR = """\
---
aliases: [Kit]
permalink: /stuff/
---
# Gear

## Poles & Oars

Long. ^tldr

## Boats
### Repair
## Rafts
### Repair

![[light-sources]]
"""


def follow(tmp_path, link, audience="gm"):
    files = {
        "rules/a.md": f"# Start\n\n{link}\n\n## Here",
        "travel/10-gear.md": GEAR,
        "tables/light-sources.csv": "Type,Cost\nTorch,1\n",
        "gm/lich.md": "# The Duke is the lich",
    }
    edition = edition_of(write_book(tmp_path, files), audience)
    (node,) = (n for n in all_inlines(edition.chapters[0].blocks) if isinstance(n, Link))
    target = edition.resolve(node)
    place = target and f"{target.chapter.slug}#{target.anchor}"
    return place, plain_text(edition.link_text(node))


@pytest.mark.parametrize(
    ("link", "place"),
    [
        ("[[Gear]]", "gear#"),
        ("[[travel/10-gear]]", "gear#"),
        ("[[kit|x]]", "gear#"),
        ("[[Gear#Poles & Oars]]", "gear#poles-oars"),
        ("[[Gear#Rafts#Repair]]", "gear#repair-1"),
        ("[[Gear#^tldr]]", "gear#tldr"),
        ("[[#Here]]", "a#here"),
        ("[[Boats]]", "gear#boats"),
        ("[[light-sources]]", "gear#light-sources"),
        ("[x](../travel/10-gear.md#poles--oars)", "gear#poles-oars"),
        ("[x](/site/travel/10-gear#repair-1)", "gear#repair-1"),
        ("[x](/stuff/)", "gear#"),
        ("[x](../travel/10-gear.html)", "gear#"),
        ("[x](elsewhere/10-gear.md)", None),
        ("[[Gear#Sails]]", None),
    ],
)
def test_links_in_every_spelling(tmp_path, link, place):
    assert follow(tmp_path, link)[0] == place


def test_a_bare_link_shows_a_title(tmp_path):
    assert follow(tmp_path, "[[light-sources]]")[1] == "Light sources"


def test_a_link_to_a_secret_keeps_its_own_words_only(tmp_path):
    assert follow(tmp_path, "[[lich]]") == ("lich#", "The Duke is the lich")
    assert follow(tmp_path, "[[lich]]", "players") == (None, "lich")

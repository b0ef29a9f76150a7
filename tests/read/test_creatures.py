from rulepress.book.inlines import plain_text
from support.books import edition_of, write_book


def listed(traits):
    return [(trait.group, trait.label, plain_text(trait.content)) for trait in traits]


def test_a_creature_has_the_books_own_stats(tmp_path):
    text = "stats: {Grit: 08, HD: 2}\ntraits:\n  Howl: All who hear it test WIL.\n  GM: It is the mayor.\n"
    write_book(tmp_path, {"a.md": "A", "creatures/marsh-wolf.yaml": text})
    wolf = edition_of(tmp_path, "players").creatures["marsh-wolf"]
    assert wolf.name == "Marsh wolf"
    assert listed(wolf.stats) == [("", "Grit", "08"), ("", "HD", "2")]
    assert listed(wolf.traits) == [("", "Howl", "All who hear it test WIL.")]


def test_a_fantasy_statblocks_fence(tmp_path):
    fence = "```statblock\nname: Eel\nac: 12\nstats: [8, 14, 10, 2, 9, 3]\nactions:\n  - name: Bite\n    desc: d4.\n```"
    (eel,) = edition_of(write_book(tmp_path, {"a.md": fence})).chapters[0].blocks
    assert listed(eel.stats)[:3] == [("", "AC", "12"), ("", "STR", "8"), ("", "DEX", "14")]
    assert listed(eel.traits) == [("Actions", "Bite", "d4.")]


def test_an_unclear_marker_hides_the_creature(tmp_path):
    write_book(
        tmp_path, {"a.md": "A", "creatures/a.yaml": "gm: ture", "creatures/b.yaml": "secert: true"}
    )
    assert not edition_of(tmp_path, "players").creatures

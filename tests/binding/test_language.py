from support.books import edition_of, write_book

GERMAN = "Der Wurf ist eine Probe und wird mit Vorteil für das Ziel oder auf der Stelle nicht wiederholt. "
ENGLISH = "The roll is a test of the skill, and you can add to it with any tool that is to hand. "


def test_a_book_that_names_no_language_is_read_for_it(tmp_path):
    edition = edition_of(
        write_book(tmp_path, {"a.md": GERMAN * 3, "b.md": ENGLISH, "c.md": "Kurz."})
    )
    assert (edition.settings.language, [c.language for c in edition.chapters]) == (
        "de",
        ["", "en", ""],
    )


def test_secrets_have_no_say_in_the_players_language(tmp_path):
    write_book(tmp_path, {"a.md": f"Hi.\n\n> [!gm]\n> {GERMAN * 3}"})
    assert edition_of(tmp_path, "players").settings.language == "en"

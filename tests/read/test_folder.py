import os

import pytest

from rulepress import limits
from rulepress.book.inlines import plain_text
from rulepress.diagnostics import Refusal
from rulepress.read.folder import BookReader, read_book
from support.books import edition_of, write_book


def outline(folder, audience="gm"):
    return [(*chapter.part, chapter.title) for chapter in edition_of(folder, audience).chapters]


def codes(folder):
    return [(finding.code, finding.file, finding.line) for finding in read_book(folder)[1]]


def test_files_are_in_natural_order_and_folders_are_parts(tmp_path):
    names = ["10-magic.md", "2-combat.md", "5-gear/b.md", "5-gear/index.md", "gm/plots.md"]
    write_book(tmp_path, dict.fromkeys(names, "Text."))
    assert outline(tmp_path) == [
        ("Combat",),
        ("Gear", "Gear"),
        ("Gear", "B"),
        ("Magic",),
        ("GM", "Plots"),
    ]


def test_book_yaml_outranks_front_matter_which_outranks_names(tmp_path):
    files = {
        "a.md": "A",
        "b.md": "---\norder: 1\n---\nB",
        "c.md": "C",
        "book.yaml": "chapters: [C]",
    }
    assert outline(write_book(tmp_path, files)) == [("C",), ("B",), ("A",)]


def test_jekyll_children_follow_their_parent(tmp_path):
    files = {
        "a.md": "---\ntitle: Rafts\nparent: Travel\nnav_order: 1\n---\nA",
        "b.md": "---\ntitle: Travel\nnav_order: 5\n---\nB",
        "c.md": "---\ntitle: Start\nnav_order: 2\n---\nC",
    }
    assert outline(write_book(tmp_path, files)) == [("Start",), ("Travel",), ("Rafts",)]


def test_mkdocs_gives_title_order_and_folder(tmp_path):
    files = {
        "mkdocs.yml": "site_name: Tides\nnav:\n  - Last: z.md\n  - a.md\nx: !!python/name:os.getcwd\n",
        "docs/a.md": "# First",
        "docs/z.md": "# Last",
        "notes.md": "# Not the book",
    }
    assert outline(write_book(tmp_path, files)) == [("Last",), ("First",)]
    assert edition_of(tmp_path).settings.title == "Tides"


def test_housekeeping_tool_folders_and_our_output_are_not_chapters(tmp_path):
    skipped = [
        "README.md",
        "Changelog.md",
        ".trash/a.md",
        "node_modules/b.md",
        "output/c.md",
        "site/d.md",
    ]
    files = dict.fromkeys([*skipped, "site/.rulepress-manifest.json", "Security.md"], "Text.")
    files["roster.md"] = "<!-- Written by Rulepress: not a chapter. -->\n# Roster"
    assert outline(write_book(tmp_path, files)) == [("Security",)]


def test_a_readme_alone_is_the_book(tmp_path):
    assert outline(write_book(tmp_path, {"README.md": "# Our rules\nText."})) == [("Our rules",)]


def test_include_chooses_chapters_while_pictures_resolve_anywhere(tmp_path):
    files = {
        "book.yaml": "include: Rules",
        "Rules/a.md": "![[map.png]]",
        "Diary/b.md": "B",
        "Art/map.png": b"",
    }
    edition = edition_of(write_book(tmp_path, files), "players")
    assert outline(tmp_path) == [("A",)]
    assert edition.picture(edition.chapters[0].blocks[0].image) == "Art/map.png"


@pytest.mark.parametrize("settings", ["exlude: plots", "exclude: plotz"])
def test_a_misspelt_exclusion_is_an_error(tmp_path, settings):
    write_book(tmp_path, {"book.yaml": settings, "a.md": "A", "plots/b.md": "B"})
    assert [(f.severity, f.file, f.line) for f in read_book(tmp_path)[1]] == [
        ("error", "book.yaml", 1)
    ]


def test_where_notes_say_publish_only_those_are_public(tmp_path):
    write_book(tmp_path, {"a.md": "---\npublish: true\n---\nA", "b.md": "B"})
    assert outline(tmp_path, "players") == [("A",)]


def test_a_vault_names_notes_by_file_and_breaks_lines(tmp_path):
    write_book(
        tmp_path,
        {".obsidian/app.json": "{}", "Goblins.md": "# Looks\na\nb\n# Ways\nc", "b.md": "B"},
    )
    book, _ = read_book(tmp_path)
    assert book.settings.line_breaks
    assert [chapter.title for chapter in book.chapters] == ["B", "Goblins"]


def test_a_lone_file_is_split_at_its_top_headings(tmp_path):
    write_book(tmp_path, {"rules.md": "# One\na\n# Two\nb", "other.md": "Other"})
    assert outline(tmp_path / "rules.md") == [("One",), ("Two",)]


def test_hundreds_of_short_notes_run_on(tmp_path):
    write_book(tmp_path, {"a.md": "A"} | {f"Spells/{n}.md": "A short spell." for n in range(30)})
    assert [chapter.run_on for chapter in edition_of(tmp_path).chapters] == [False] + [True] * 30


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
def test_chapters_and_settings_read_the_same_however_saved(tmp_path, encoding, newline):
    text = "Die Größe der Tür — „schön“ für Zwölf."
    files = {
        "a.md": f"# Türen\n\n{text}\n",
        "book.yaml": "Title: Règles de la forêt\nversion: 1.10\n",
    }
    write_book(tmp_path, {n: t.replace("\n", newline).encode(encoding) for n, t in files.items()})
    book, findings = read_book(tmp_path)
    assert (book.settings.title, book.settings.version, findings) == (
        "Règles de la forêt",
        "1.10",
        [],
    )
    assert (book.chapters[0].title, plain_text(book.chapters[0].blocks[0].content)) == (
        "Türen",
        text,
    )


def test_a_spreadsheet_beside_the_chapters_is_read_only_when_embedded(tmp_path):
    files = {
        "a.md": "![[prices.csv]]",
        "prices.csv": "Item,Cost\nAwl,1\n",
        "taxes.csv": "a,b\n1,2\n",
    }
    assert list(read_book(write_book(tmp_path, files))[0].tables) == ["prices"]


def test_two_data_files_with_one_name_are_an_error(tmp_path):
    write_book(
        tmp_path, {"a.md": "A", "tables/x.csv": "a,b\nc,d\n", "gm/tables/x.csv": "a,b\nc,d\n"}
    )
    assert [code for code, *_ in codes(tmp_path)] == ["duplicate-id"]


def test_reading_again_parses_only_what_changed(tmp_path):
    reader = BookReader(write_book(tmp_path, {"a.md": "A", "b.md": "B"}))
    before = reader.read()[0].chapters
    write_book(tmp_path, {"b.md": "Changed"})
    after = reader.read()[0].chapters
    assert after[0] is before[0]
    assert plain_text(after[1].blocks[0].content) == "Changed"


@pytest.mark.skipif(os.name == "nt", reason="links need a privilege on Windows")
def test_links_out_of_the_book_or_into_gm_matter_are_not_followed(tmp_path):
    write_book(tmp_path, {"outside/x.md": "Outside", "book/a.md": "A", "book/gm/s.md": "Secret"})
    book = tmp_path / "book"
    (book / "file.md").symlink_to(tmp_path / "outside/x.md")
    (book / "folder").symlink_to(tmp_path / "outside")
    (book / "public.md").symlink_to(book / "gm/s.md")
    os.mkfifo(book / "pipe.md")
    assert outline(book, "players") == [("A",)]
    assert [code for code, *_ in codes(book)] == ["outside-book"] * 4


def test_the_door_refuses_paths_that_it_did_not_list(tmp_path):
    write_book(tmp_path, {"outside.txt": "x", "book/a.md": "A"})
    files = read_book(tmp_path / "book")[0].files
    for path in ("../outside.txt", str(tmp_path / "outside.txt")):
        with pytest.raises(Refusal):
            files.read_bytes(path)


def test_a_file_that_is_too_large_or_not_text_is_an_error(tmp_path):
    write_book(
        tmp_path, {"a.md": b"a" * (limits.TEXT_FILE_BYTES + 1), "b.md": bytes(range(256)) * 9}
    )
    assert codes(tmp_path) == [("limit", "a.md", 0), ("not-text", "b.md", 1)]


def test_too_many_files_or_too_deep_folders_are_refused(tmp_path, monkeypatch):
    write_book(
        tmp_path,
        {"deep/" + "d/" * (limits.NESTING + 1) + "a.md": "A", "wide/a.md": "", "wide/b.md": ""},
    )
    with pytest.raises(Refusal, match="nest more than"):
        read_book(tmp_path / "deep")
    monkeypatch.setattr(limits, "FILES_IN_A_BOOK", 1)
    with pytest.raises(Refusal, match="more than 1 files"):
        read_book(tmp_path / "wide")


@pytest.mark.parametrize(
    ("path", "is_warned"),
    [
        ("GM Notes.md", False),
        ("people/Duke (GM).md", False),
        (f"GM notes {'a1' * 16}/Duke.md", False),
        ("GM Stuff/Duke.md", True),
        ("secerts/Duke.md", True),
    ],
)
def test_a_name_that_says_it_is_the_gms_hides_the_file(tmp_path, path, is_warned):
    write_book(tmp_path, {"a.md": "Open.", path: "He did it."})
    assert outline(tmp_path, "players") == [("A",)]
    assert codes(tmp_path) == [("unclear-secret", path, 0)] * is_warned


@pytest.mark.parametrize(
    "path", ["Secrets.md", "Secret Doors/a.md", "Sects/a.md", "md/a.md", "The Game Master (GM).md"]
)
def test_a_name_that_is_only_a_subject_is_public(tmp_path, path):
    assert len(outline(write_book(tmp_path, {path: "Open."}), "players")) == 1


def test_a_vaults_templates_diary_and_drawings_are_not_chapters_unless_listed(tmp_path):
    files = {
        ".obsidian/templates.json": '{"folder": "Meta/Forms"}',
        ".obsidian/daily-notes.json": '{"folder": "Diary"}',
        ".obsidian/app.json": "[",
        "Meta/Forms/NPC.md": "# {{title}}",
        "Diary/Monday.md": "Buy milk.",
        "Sketch.md": "---\nexcalidraw-plugin: parsed\n---\nLines.",
        "Arms.md": "x",
        "Home.md": "x",
        "Magic/Curses.md": "x",
        "Magic/Magic.md": "x",
    }
    write_book(tmp_path, files)
    assert outline(tmp_path) == [("Home",), ("Arms",), ("Magic", "Magic"), ("Magic", "Curses")]
    write_book(tmp_path, {"book.yaml": "chapters: [Diary]"})
    assert outline(tmp_path)[0] == ("Diary", "Monday")


def test_what_jekyll_does_not_publish_stays_out_whatever_book_yaml_excludes(tmp_path):
    config = """
        collections: {spells: {output: true}, plots: {output: false}}
        defaults: [{scope: {path: prep}, values: {published: false}}]
    """
    hidden = ["_plots/a.md", "_drafts/a.md", "prep/a.md", "spare.md"]
    files = dict.fromkeys([*hidden, "_spells/light.md", "_posts/2024-01-05-first-night.md"], "x")
    files |= {"about.md": "---\nnav_order: 9\n---\nx", "docs/core.md": "---\nnav_order: 1\n---\nx"}
    write_book(tmp_path, files | {"_config.yml": config, "book.yaml": "exclude: [spare]"})
    assert outline(tmp_path) == [
        ("Core",),
        ("About",),
        ("Posts", "First night"),
        ("Spells", "Light"),
    ]


def test_mkdocs_navigation_gives_parts_titles_and_secrets(tmp_path):
    nav = "nav:\n- Playing:\n  - Making a hero: b.md\n  - a.md\n- GM:\n  - c.md"
    write_book(tmp_path, {"mkdocs.yml": nav} | {f"docs/{name}.md": "x" for name in "abc"})
    assert outline(tmp_path, "players") == [("Playing", "Making a hero"), ("Playing", "A")]


def test_a_notion_export_loses_its_ids(tmp_path):
    top, page = f"Marsh {'a1' * 16}", f"Combat {'b2' * 16}"
    edition = edition_of(write_book(tmp_path, {f"{top}.md": "x", f"{top}/{page}.md": "x"}))
    assert edition.settings.title == "Marsh"
    assert [(c.part, c.slug) for c in edition.chapters] == [((), "marsh"), ((), "combat")]


def test_a_number_that_is_part_of_a_name_stays(tmp_path):
    write_book(tmp_path, {"3.5e feats.md": "x", "5e-feats.md": "x", "10a-arms.md": "x"})
    assert outline(tmp_path) == [("3.5e feats",), ("5e feats",), ("Arms",)]


def test_a_lone_file_takes_no_data_from_the_books_around_it(tmp_path):
    sheet = "d2,Gem\n1,Jet\n2,Opal\n"
    write_book(tmp_path, {"a.md": "x", "tables/own.csv": sheet, "other/tables/far.csv": sheet})
    assert list(read_book(tmp_path / "a.md")[0].tables) == ["own"]


@pytest.mark.parametrize(
    ("title", "encoding"),
    [
        *((title, "cp1252") for title in ("Règles", "Bär", "Señor", "It’s £5", "Città", "Zoë")),
        *((title, "utf-8") for title in ("Café", "à", "½")),
        ("Правила", "cp1251"),
        ("Żółw", "cp1250"),
    ],
)
def test_a_very_short_file_is_decoded(tmp_path, title, encoding):
    write_book(tmp_path, {"a.md": "x", "book.yaml": f"title: {title}\n".encode(encoding)})
    assert edition_of(tmp_path).settings.title == title


def test_yaml_pasted_with_no_break_spaces_is_read(tmp_path):
    write_book(tmp_path, {"a.md": "x", "book.yaml": "title:\xa0Fen\nauthors:\n\xa0\xa0-\xa0Zoe"})
    settings = edition_of(tmp_path).settings
    assert (settings.title, settings.authors) == ("Fen", ("Zoe",))


@pytest.mark.parametrize("word", ["Naïve", "Café owner", "Rope – 50’ at £5", "Coup de grâce"])
def test_a_windows_file_is_read_right_or_the_doubt_is_named(tmp_path, word):
    table = f"d2,Trait\n1,Bold\n2,{word}\n".encode("cp1252")
    write_book(tmp_path, {"a.md": "![[traits]]", "tables/traits.csv": table})
    read = plain_text(edition_of(tmp_path).tables["traits"].rows[1].cells[1])
    assert codes(tmp_path) == (
        [] if read == word else [("unclear-encoding", "tables/traits.csv", 3)]
    )

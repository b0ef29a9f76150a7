from rulepress import limits
from rulepress.book.blocks import Heading, Secret
from rulepress.book.inlines import plain_text
from rulepress.book.walk import all_blocks, own_text
from support.books import edition_of, write_book


def text_of(chapter):
    runs = (plain_text(run) for block in all_blocks(chapter.blocks) for run in own_text(block))
    return " ".join(filter(None, runs))


def test_a_section_is_embedded_below_the_heading_it_stands_under(tmp_path):
    write_book(
        tmp_path,
        {
            "a.md": "## Repair\n\n![[b#Repair]]",
            "b.md": "## Repair\nTar.\n### Cost\n1\n## Other\nNo.",
        },
    )
    chapter = edition_of(tmp_path).chapters[0]
    assert text_of(chapter) == "Repair Repair Tar. Cost 1"
    headings = [(b.level, b.id) for b in chapter.blocks if isinstance(b, Heading)]
    assert headings == [(2, "repair"), (3, "repair-1"), (4, "cost")]


def test_an_embedded_secret_is_marked_for_the_gm_and_left_out_for_players(tmp_path):
    write_book(tmp_path, {"a.md": "Open.\n\n![[plot]]", "gm/plot.md": "Hidden."})
    assert isinstance(edition_of(tmp_path).chapters[0].blocks[1], Secret)
    assert text_of(edition_of(tmp_path, "players").chapters[0]) == "Open."


def test_a_loop_is_reported_and_broken(tmp_path):
    edition = edition_of(write_book(tmp_path, {"a.md": "One.\n\n![[b]]", "b.md": "Two.\n\n![[a]]"}))
    assert text_of(edition.chapters[0]) == "One. B Two."
    assert {(f.code, f.line) for f in edition.findings} == {("reference-loop", 3)}


def test_embeds_that_multiply_or_nest_too_deep_are_refused(tmp_path):
    wide = {f"wide/n{n}.md": f"![[n{n + 1}]]\n\n" * 30 for n in range(8)} | {"wide/n8.md": "x"}
    deep = {f"deep/n{n}.md": f"![[n{n + 1}]]" for n in range(limits.EMBED_DEPTH + 2)}
    write_book(tmp_path, wide | deep)
    for name in ("wide", "deep"):
        assert "limit" in {finding.code for finding in edition_of(tmp_path / name).findings}


def test_a_table_that_a_printed_table_rolls_on_is_printed_and_no_other(tmp_path):
    files = {
        "a.md": "See [[spare]].\n\n| d2 | Find |\n|-|-|\n| 1 | [[gems]] |\n| 2 | Dust |",
        "tables/gems.csv": "d2,Gem\n1,Jet\n2,Opal\n",
        "tables/spare.csv": "d2,Spare\n1,A\n2,B\n",
    }
    appendix = edition_of(write_book(tmp_path, files), "players").chapters[-1]
    assert (appendix.role, [table.id for table in appendix.blocks]) == ("appendix", ["gems"])


def test_links_lead_to_originals_though_a_copy_comes_first(tmp_path):
    files = {
        "a.md": "![[b#Repair]]\n\n![[b#^loot]]\n\n## Loot",
        "c.md": "[[Repair]] [[a#Loot]]",
        "b.md": "## Repair\nTar.\n## Finds\n\n| d2 | Find |\n|-|-|\n| 1 | A |\n| 2 | B |\n^loot",
    }
    edition = edition_of(write_book(tmp_path, files))
    repair, _, loot = edition.chapters[2].blocks[0].content
    assert edition.resolve(repair).chapter.file == "b.md"
    assert isinstance(edition.resolve(loot).node, Heading)
    assert edition.placement(edition.find_table("b#^loot")).chapter.file == "b.md"


def test_a_callout_a_list_and_an_item_are_embedded_by_their_ids(tmp_path):
    files = {
        "a.md": "![[b#^tip]]\n\n![[b#^steps]]\n\n![[b#^item]]",
        "b.md": "> [!tip]\n> Duck.\n\n^tip\n\n- Roll\n- Hit ^item\n\n^steps\n\nNo.",
    }
    assert text_of(edition_of(write_book(tmp_path, files)).chapters[0]) == "Duck. Roll Hit Hit"

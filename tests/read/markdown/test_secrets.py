"""In each text HIDDEN must never reach the players, and SHOWN must."""

import pytest

from support.markdown import for_players, parse, sketch

MARKERS = ["gm", "DM", "Referee", "secrets", "spoiler", "private", "gm-only", "DM_notes"]
FORMS = [
    "> [!{0}]\n> HIDDEN",
    ">[!{0}]+ HIDDEN\nHIDDEN",
    "- a\n\n  > [!{0}]\n  > HIDDEN",
    "::: {0}\nHIDDEN\n:::",
    ":::{{.note .{0}}}\nHIDDEN\n:::",
    '!!! {0} "HIDDEN"\n    HIDDEN\n\n    HIDDEN',
    "??? {0}\n  HIDDEN",
    "/// {0} | HIDDEN\nHIDDEN\n///",
    "{{{{{0}\nHIDDEN\n}}}}",
    "{{{{note,{0}\nHIDDEN\n}}}}",
    '<div class="box {0}">\n\nHIDDEN\n\n</div>',
    "<{0}>HIDDEN</{0}>",
    "<details open><summary><b>{0}</b></summary>HIDDEN</details>",
    "HIDDEN\n{{: .{0} }}",
    "HIDDEN {{.{0}}}",
    "## HIDDEN {{.{0}}}\nHIDDEN\n## Next",
    "```{0}\nHIDDEN\n```",
    "```ad-{0}\ntitle: HIDDEN\nHIDDEN\n```",
    "a {{{{{0} HIDDEN}}}} [HIDDEN]{{.{0}}} <span class='{0}'>HIDDEN</span>",
    "HIDDEN #{0}",
]

CLOSED = [
    "> [!gm only]\n> HIDDEN",
    "> [!note|gm]\n> HIDDEN",
    "> [!gm]\n> # HIDDEN\nHIDDEN",
    "> [!gm]\n| HIDDEN | b |\n|-|-|\n| HIDDEN | c |",
    "> [!gm]\n> a\n%% c %%\n> HIDDEN",
    "> [!gm]\n> a\n\\page\n> HIDDEN",
    "> [!gm]\n> a\n{: .wide}\n> HIDDEN",
    "> [!gm]\n> > [!note]\n> > HIDDEN\n>\n> [!tip] HIDDEN\n> HIDDEN",
    "> [!gm]\n> :::\n> </div>\n> }}\n> HIDDEN",
    "> [!gm]\n> ::: gm\n> HIDDEN ||HIDDEN",
    "> [!gm] ||HIDDEN",
    "> [!gm]\n> ```\n> HIDDEN",
    "> [!gm] HIDDEN\n^id",
    "1. > [!gm] HIDDEN",
    "text\n    > [!gm] HIDDEN",
    "    > [!gm]\n    > HIDDEN",
    "\t::: gm\n\tHIDDEN\n\t:::",
    "    a ||HIDDEN|| %% HIDDEN %%",
    "%% c %% > [!gm] HIDDEN",
    "text\n<!-- c --> ::: gm\nHIDDEN\n:::",
    "::: gm %% c %%\nHIDDEN\n::: %% c %%",
    "{{gm %% c %%\nHIDDEN\n\nHIDDEN\n}}",
    "::: GM notes\nHIDDEN\n:::",
    "::: gm HIDDEN :::\nHIDDEN\n:::",
    ":::gm[HIDDEN]\nHIDDEN\n:::",
    "::: wide gm\nHIDDEN\n:::",
    "::: note {.gm}\nHIDDEN\n:::",
    ":::: gm\nHIDDEN\n:::\nHIDDEN\n::::",
    "::: gm\n::: page-break\n:::\nHIDDEN\n:::",
    "::: gm\n- HIDDEN\n  :::",
    "::: gm\n> :::\n\nHIDDEN\n:::",
    "::: gm\n<div>\nHIDDEN\n:::",
    "<div>\n::: gm\n</div>\nHIDDEN\n:::",
    "::: gm\n~~~\n:::\n~~~\nHIDDEN\n:::",
    "::: gm\n<!--\n:::\n-->\nHIDDEN\n:::",
    "!!! note gm\n    HIDDEN",
    "{{gm\n{{note\nHIDDEN\n}}\nHIDDEN {{pen a}} HIDDEN\n}}",
    "{{gm HIDDEN\n\nHIDDEN}}",
    "{{gm\n{{note a\n\nb}}\nHIDDEN\n}}",
    "{{ gm HIDDEN }}",
    "{{gm {{pen a}} HIDDEN}}",
    "{% if site.gm %}\nHIDDEN\n\nHIDDEN\n{% endif %}",
    "<DIV CLASS=GM><div>HIDDEN</div>HIDDEN</DIV>",
    '<div\n  id="x"\n  class="gm">\nHIDDEN\n</div>',
    "<div class=“gm”>HIDDEN</div>",
    '<div class="gm"/>\nHIDDEN\n</div>',
    '<div title="a > b" class="gm">HIDDEN</div>',
    "<div hidden>HIDDEN</div>",
    '<p style="display: none">HIDDEN</p>',
    '<p class="gm">HIDDEN<div>HIDDEN</div></p>',
    '<span class="gm">HIDDEN\n\n- HIDDEN\n\n</span>',
    '<span class="gm"><span>HIDDEN</span>HIDDEN</span>',
    '<b><i class="gm">a</b>HIDDEN</i>',
    '<img class="gm" src="HIDDEN.png">',
    '<ul><li>a<li class="gm">HIDDEN</ul>',
    '<ul class="gm"><li>HIDDEN<li>HIDDEN</ul>',
    '<h2 class="gm">HIDDEN</h2>\n\nHIDDEN\n\n## Next',
    "<div>\n\n## HIDDEN {.gm}\n\n</div>\n\nHIDDEN\n\n## Next",
    "::: wide\n## HIDDEN {.gm}\n:::\nHIDDEN\n## Next",
    "## <a name='HIDDEN'></a>HIDDEN {.gm}\n## Next",
    "## **HIDDEN**{.gm}\nHIDDEN\n## Next",
    "HIDDEN\n---\n{: .gm}\nHIDDEN\n## Next",
    "## HIDDEN {.gm} ^id\nHIDDEN\n## Next",
    "{.gm}\n## HIDDEN\nHIDDEN\n## Next",
    '<table><tr><th>a<th class="gm">HIDDEN<tr><td>1<td>HIDDEN<tr class="gm"><td>2<td>x</table>',
    '<table class="gm"><caption>HIDDEN</caption><tr><td>HIDDEN</table>',
    '<table><tr><td>a<tbody class="gm"><tr><td>HIDDEN</tbody></table>',
    '<pre>a <span class="gm">HIDDEN</span></pre>',
    "<pre>\n||HIDDEN||\n</pre>",
    "<details>\n\n<summary>GM notes: HIDDEN</summary>\n\nHIDDEN\n\n</details>",
    "<details><summary>For the GM</summary><details>a</details>HIDDEN</details>",
    '<details class="gm"><summary>HIDDEN</summary>HIDDEN</details>',
    "> HIDDEN\n>\n> HIDDEN\n{: .gm}",
    "- HIDDEN\n- HIDDEN\n{.gm}",
    "{.gm}\n- HIDDEN\n- HIDDEN",
    "{.gm}\n%% c %%\nHIDDEN",
    "HIDDEN\n{.gm} %% c %%",
    "| HIDDEN |\n|-|\n| HIDDEN |\n{.gm}",
    "| HIDDEN |\n|-|\n| HIDDEN |\n\nTable: HIDDEN {.gm}",
    "Table: HIDDEN\n{.gm}\n| HIDDEN |\n|-|\n| HIDDEN |",
    "```\nHIDDEN\n```\n{.gm}",
    "``` {.text .gm}\nHIDDEN\n```",
    "HIDDEN ![[HIDDEN]] HIDDEN {.gm}",
    "![HIDDEN](HIDDEN.png){.gm} [HIDDEN](HIDDEN.md){: .gm}",
    "HIDDEN {.gm}\n: HIDDEN",
    "secret:: HIDDEN",
    "|| HIDDEN ||",
    "||HIDDEN\nHIDDEN||",
    "||HIDDEN||\n||HIDDEN||",
    "||a `||` HIDDEN||",
    "||[[HIDDEN|HIDDEN]] ![[HIDDEN]]||",
    "[a ||HIDDEN](b) HIDDEN||",
    '![a ||HIDDEN||](b.png "||HIDDEN||") [[a|b ||HIDDEN||]] [[a ||HIDDEN||]] [a](||HIDDEN||)',
    "https://example.org/||HIDDEN||",
    "[a ] HIDDEN]{.gm}",
    "[HIDDEN [b](c) HIDDEN]{.gm}",
    "[[HIDDEN]]{.gm}",
    "[^HIDDEN]{.gm}",
    "# a ||HIDDEN||",
    "> [!note] a ||HIDDEN||\n> b",
    ">!HIDDEN!<",
    '<div class="gm>\nHIDDEN\n</div>',
    "| a | b |\n|-|-|\n| 1 | ||HIDDEN|| |\n| 2 | \\|\\|HIDDEN\\|\\| |\n| 3 | HIDDEN {.gm} |",
    "| a | b | c |\n|-|-|-|\n| 1 | x ||HIDDEN|| |",
    "| a | GM | c |\n|-|-|-|\n| 1 | HIDDEN | HIDDEN | x |",
    "| a | GM |\n| 1 | HIDDEN |",
    "| a | b ||HIDDEN|| |",
    "| a | b | c | d | e | f |\n|-|-|-|-|-|-|\n| 1 | x ||HIDDEN|| |",
    "| a | b | c | d | e | f |\n|-|-|-|-|-|-|\n| `1` | x ||HIDDEN|| |",
    "<img src=a.png alt='a >!HIDDEN!< b'>",
    "| | | |\n|-|-|-|\n| a | GM | c |\n| 1 | HIDDEN | HIDDEN | x |",
    "| a | GM |\n|-|-|\n| 1 | x |\n\n| 2 | HIDDEN |",
    "| a | GM |\n|-|-|\n::: gm\n| 1 | HIDDEN |\n:::\n| 2 | HIDDEN |",
    "a[^1]\n\n[^1]: ||HIDDEN||",
    "a[^1]\n\n> [!gm]\n> [^1]: HIDDEN",
    "||a[^1]||\n\n[^1]: HIDDEN[^2]\n[^2]: HIDDEN",
    "%% a[^1] %%\n\n[^1]: HIDDEN",
    "a[^1]\n\n[^1]: b\n\n    | a | GM |\n    |-|-|\n    | 1 | HIDDEN |",
    "[a] [b][a]\n\n## x {.gm}\n[a]: HIDDEN\n## Next",
    "```statblock\nname: HIDDEN\ngm: true\n```",
    "```statblock\nname: [HIDDEN\n```",
    "a %% HIDDEN\n\n# HIDDEN\n\n```\nHIDDEN %% b",
    "- a <!-- HIDDEN\n- HIDDEN\n\nHIDDEN --> b",
    "> a %% HIDDEN\n\nHIDDEN %%",
    "# a %% HIDDEN\nHIDDEN %%",
    "[a](b%%HIDDEN%%) [[a%%HIDDEN%%]] ![%%HIDDEN%%](b.png) <a href='<!--HIDDEN-->'>b</a>",
    "<div>\n<!-- HIDDEN\n\nHIDDEN -->\n</div>",
    "<!— HIDDEN —> {% comment %}HIDDEN{% endcomment %} {::comment}HIDDEN{:/}",
]

DOUBTFUL = [
    "| a | b | c | d | e |\n|-|-|-|-|-|\n| 1 | x ||HIDDEN||",
    "> [!gm\n> HIDDEN",
    "> [gm]\n> HIDDEN",
    "> [gm]: HIDDEN",
    "> [GM]: HIDDEN HIDDEN\n> HIDDEN",
    "> !gm\n> HIDDEN",
    "> ![gm]\n> HIDDEN",
    "> [! gm ] x\n> HIDDEN\n\n> [!gmm]\n> HIDDEN",
    "> (!gm) HIDDEN",
    "> [[!gm]]\n> HIDDEN",
    "> **[!gm]**\n> HIDDEN\n>\n> HIDDEN",
    "> [!gm](HIDDEN)\n> HIDDEN",
    "> [!gm HIDDEN]\n> HIDDEN",
    "> [!]\n> HIDDEN",
    "> [!secert]\n> HIDDEN",
    "> [!lore] HIDDEN\n> HIDDEN",
    "> [!warning] GM only\n> HIDDEN",
    "> HIDDEN\n> [!gm]\n> HIDDEN",
    "> [!note] SHOWN\n> a\n>\n> [!gm]\n> HIDDEN\n>\n> HIDDEN",
    "> - [!gm] HIDDEN\n>   - HIDDEN",
    "> [!gm]\n\nHIDDEN",
    "> [!gm]\n- HIDDEN\n- HIDDEN",
    "> [!gm] Title\n- HIDDEN\n- HIDDEN",
    "[!gm]\nHIDDEN\n- HIDDEN",
    "[!gm]\n\nHIDDEN",
    "[!gm] HIDDEN\n> HIDDEN",
    "HIDDEN [!gm] HIDDEN",
    "## [!gm] HIDDEN\nHIDDEN\n## Next",
    ":: gm\nHIDDEN\n::",
    "::gm\nHIDDEN\n:::",
    "::: gmm\nHIDDEN\n:::",
    "::: lore\nHIDDEN\n:::",
    "::: 秘密\nHIDDEN\n:::",
    "::: {#x .lore}\nHIDDEN\n:::",
    "a ::: gm\nHIDDEN\n\nHIDDEN\n:::",
    "::: gm\na\n:::\nHIDDEN\n:::",
    '<div class="gm">a</div>\n\nHIDDEN\n\n</div>',
    "!!! gm\nHIDDEN",
    "!! gm\n    HIDDEN",
    "!!! lore\n    HIDDEN",
    "{{secert\nHIDDEN\n}}",
    "{gm\nHIDDEN\n}}",
    '<div class="gm-box">HIDDEN</div>',
    '<div class="gm"\nHIDDEN\n</div>',
    "<details><summary>Spolier</summary>HIDDEN</details>",
    "HIDDEN {.secert}",
    "## HIDDEN (GM only)\nHIDDEN\n## Next",
    "HIDDEN {.gm",
    "[HIDDEN]{.gm HIDDEN",
    "HIDDEN\n\n{.gm}\n\nHIDDEN",
    "```secert\nHIDDEN\n```",
]

UNCLOSED = [
    "| a | b ||HIDDEN | c |\n|-|-|-|\n| 1 | x | y |",
    "| a | b | c |\n|-|-|-|\n| 1 | x ||HIDDEN | y |",
    "::: gm",
    "::: gm\n::",
    "::: gm\n::: note\n:::",
    "::: gm\n```\n:::",
    "> ::: gm\n> a",
    "- ::: gm\n- a\n\n:::",
    "::: note\n<div class='gm'>\n:::",
    "{{gm",
    "a {{gm b",
    '<div class="gm">',
    '<div class="gm"><div></div>',
    'a <span class="gm">b',
    "<details><summary>GM</summary>",
    "a ||b",
    "a ||b|",
    "# a ||b",
    "[a {{gm b](c)",
    "| a |\n|-|\n| {{gm b |\n| HIDDEN |",
    "> [!note] {{gm a",
    "```gm",
    "- ```gm\n  a",
    "```\ncode\n\n::: gm\nHIDDEN\n:::",
    "%%",
    "a <!-- b",
    "50%% off\n\n::: gm\na %% b %% c %%\nHIDDEN\n:::",
    "> [!gm]\n> a %% b\n\nc %%\n> HIDDEN",
]

SECRET_FILES = [
    "gm: true",
    "DM only: Yes",
    "draft: true",
    "publish: false",
    "published: no",
    "tags: [rules, gm]",
    "tags:\n  - '#campaign/secret'",
    "tags: rules, spoiler",
    "visibility: private",
    "extra:\n  gm: true",
]
DOUBTFUL_FILES = [
    "---\nsecert: true\n---",
    "---\ngm: ture\n---",
    "---\npubish: false\n---",
    "---\npublish: flase\n---",
    "---\ntags: [secert]\n---",
    "---\ngm:true\n---",
    "---\ngm true\n---",
    "---\ntitle: a: b\n---",
    "---\ngm: true\ngm: false\n---",
    "---\ntitle: a",
    "\ufeff\n\n---\ntitle: [a\n---",
    "---\n\ngm: true\n\n--",
    "---\n# note\n\ntitle: a\ngm: true",
    "gm: true\n---",
    "# Title\n---\ngm: true\n---",
    "gm:: true",
    "#rules #gm",
]


def read(text):
    document, findings = parse(f"SHOWN\n\n{text}\n\nLATER\n")
    players = for_players(document)
    assert "HIDDEN" not in players
    assert "SHOWN" in players
    return players, [found.code for found in findings if found.severity == "warning"]


@pytest.mark.parametrize("form", FORMS)
def test_every_marker_in_every_form(form):
    for marker in MARKERS:
        players, warnings = read(form.format(marker))
        assert "LATER" in players
        assert not warnings
        assert "HIDDEN" in sketch(parse(form.format(marker))[0].blocks)


@pytest.mark.parametrize("text", CLOSED)
def test_a_secret_hides_all_of_itself_and_no_more(text):
    assert "LATER" in read(text)[0]


@pytest.mark.parametrize("text", DOUBTFUL)
def test_a_doubtful_marker_hides_and_warns(text):
    players, warnings = read(text)
    assert "LATER" in players
    assert {"unclear-secret", "unknown-callout"} & set(warnings)


@pytest.mark.parametrize("text", UNCLOSED)
def test_an_unclosed_secret_hides_the_rest_and_warns(text):
    players, warnings = read(text + "\n\n# HIDDEN")
    assert "LATER" not in players
    assert {"unclosed-secret", "unclosed-comment"} & set(warnings)


@pytest.mark.parametrize("fields", SECRET_FILES)
def test_front_matter_hides_the_file(fields):
    for start in ("", "\ufeff", "\n \n", "%% a %%\n"):
        document, findings = parse(f"{start}---\n{fields}\n---\nText")
        assert document.secret
        assert sketch(document.blocks) == "p: Text\n"
        assert not findings


@pytest.mark.parametrize("start", DOUBTFUL_FILES)
def test_doubtful_front_matter_hides_the_file_and_warns(start):
    document, findings = parse(f"{start}\n\nText")
    assert document.secret
    assert "Text" in sketch(document.blocks)
    assert [found.severity for found in findings] == ["warning"]


@pytest.mark.parametrize(
    "text",
    [
        "---\ngm: false\ndraft: no\nreference: true\npublished: 2020-01-02\npublisher: Us\n---\nSHOWN",
        "---\ntags: [secret-doors, rules]\n---\nSHOWN",
        "---\n---\nSHOWN",
        "---\n\nSHOWN\n\n---\n",
        "---\n# SHOWN\nText",
        "+++\ntitle = 'a'\ndraft = false\n+++\nSHOWN",
        "## Secret doors\nSHOWN to the GM, in private.",
        "[GM](gm.md) SHOWN\n\n[[GM]] SHOWN\n\n![secret](a.png) SHOWN\n\n[Secrets][a]\n\n[a]: b",
        "> [Reference] SHOWN",
        "> **GM:** SHOWN",
        "GM: SHOWN\n\nSecret\n: SHOWN",
        "(Secret) SHOWN",
        "## The Game Master (GM)\nThe Game Master\n(GM) is SHOWN.",
        "<details><summary>Secret doors</summary>SHOWN</details>",
        "```md\n> [!gm] SHOWN\n::: gm\n```\n`||SHOWN||` `%%` \\|\\|SHOWN\\|\\|",
        "|||\n|-|-|\n||SHOWN|\n|a||",
        "| a | b | c | d |\n|-|-|-|-|\n|1||SHOWN||\n| 2 || SHOWN ||\n| 3 ||SHOWN | x |",
        "| a | b |\n|-|-|\n| 1 | `x ||SHOWN||` |",
        "[![Build](a.svg)](b) SHOWN",
    ],
)
def test_look_alikes_stay_public(text):
    document, findings = parse(text)
    assert for_players(document).count("SHOWN") == text.count("SHOWN")
    assert not findings


def test_a_listed_callout_is_public_but_a_marker_never_is():
    text = "> [!Lore]\n> SHOWN\n\n::: lore\nSHOWN\n:::\n\n> [!gm]\n> HIDDEN"
    document, findings = parse(text, public_callouts=frozenset({"lore", "gm"}))
    assert for_players(document) == "callout lore\n  p: SHOWN\n" * 2
    assert not findings


def test_a_tag_inside_a_secret_does_not_hide_the_file():
    assert for_players(parse("SHOWN\n\n::: gm\n#gm\n\ngm: true\n:::")[0]) == "p: SHOWN\n"


def test_a_public_link_whose_definition_is_in_a_secret_is_reported():
    document, findings = parse("See [the map][Map].\n\n## Plot {.gm}\n\n[map]: HIDDEN.png")
    assert "HIDDEN" not in for_players(document)
    assert [(found.code, found.line) for found in findings] == [("broken-link", 1)]


@pytest.mark.parametrize("opener", ["```gm", "````gm", "``` gm", "```{.gm}"])
def test_a_fence_left_open_does_not_print_the_secret_fence_that_closes_it(opener):
    document, findings = parse(f"```\nA map\n\n{opener}\nHIDDEN\n````\n")
    assert "HIDDEN" not in for_players(document)
    assert "unclosed-secret" in [found.code for found in findings]

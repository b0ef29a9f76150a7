"""Times Rulepress and its peers side by side, and prints the tables in docs/speed.md.

usage: .venv/bin/python bench/run.py CORPUS [--runs N] [--only pdf,site,…]

CORPUS holds books/mausritter, books/srd5e and bench/baseline; docs/speed.md describes them.
"""

import argparse
import compileall
import shutil
import sys
import tempfile
from functools import partial
from itertools import count
from pathlib import Path

import books
import peers
from measure import Cost, measure, side_by_side
from preview import save_to_reload

RULEPRESS = Path(sys.executable).with_name("rulepress")
ROOT = Path(__file__).parents[1]
GUILD_DOGS = ROOT / "rules_src" / "guild-dogs"


class Bench:
    def __init__(self, corpus: Path, scratch: Path, runs: int):
        self.scratch = scratch
        self.runs = runs
        self.race = partial(side_by_side, runs)
        self.script = corpus / "bench" / "baseline"
        self.small = books.writable_copy(corpus / "books/mausritter", scratch / "mausritter")
        self.large = books.writable_copy(corpus / "books/srd5e", scratch / "srd5e")
        self.hundred = books.hundred_pages(self.large, scratch / "hundred")

    def warm(self, *arguments) -> Cost:
        return measure(
            [RULEPRESS, *arguments], self.scratch, RULEPRESS_CACHE=self.scratch / "cache"
        )

    def cold(self, *arguments) -> Cost:
        for folder in ("cache", "output"):
            shutil.rmtree(self.scratch / folder, ignore_errors=True)
        return self.warm(*arguments)

    def baseline(self, book: Path) -> Cost:
        return peers.baseline(self.script, book, self.scratch)

    def pdf(self):
        for name, book, goal in (("mausritter", self.small, 2.5), ("100 pages", self.hundred, 3)):
            build = partial(self.cold, "build", book, "--only", "pdf")
            ours, theirs = self.race(build, partial(self.baseline, book))
            faster(f"Cold PDF, {name}", ours, "baseline", theirs, goal)
            if shutil.which("chromium"):
                printing = partial(
                    peers.chromium, self.script.with_suffix(".css"), book, self.scratch
                )
                faster(f"Cold PDF, {name}", ours, "pandoc + Chromium", *self.race(printing))
            if shutil.which("typst"):
                faster(
                    f"Cold PDF, {name}",
                    ours,
                    "pandoc + Typst",
                    *self.race(partial(peers.typst, book, self.scratch)),
                )
        seeds = count()

        def rebuild() -> Cost:
            books.edit_median_chapter(self.hundred, next(seeds))
            return self.warm("build", self.hundred, "--only", "pdf")

        faster("PDF after an edit, 100 pages", *self.race(rebuild), "baseline", theirs, 10)
        whole = partial(self.warm, "build", self.hundred)
        whole()
        faster("Nothing changed, 100 pages", *self.race(whole), "baseline", theirs, 30)

    def site(self):
        peers.install_site_peers()
        # Half a second is too short for a few runs to time well.
        for book, goal, runs in ((self.small, 1, 21), (self.large, 2, self.runs)):
            rivals = [
                partial(peers.site_peer, name, book, self.scratch)
                for name in ("mkdocs", "zensical")
            ]
            ours, mkdocs, zensical = side_by_side(
                runs, partial(self.cold, "build", book, "--only", "site"), *rivals
            )
            faster(f"Cold site, {book.name}", ours, "MkDocs Material", mkdocs, goal)
            faster(f"Cold site, {book.name}", ours, "Zensical", zensical, goal)
        ours = save_to_reload(RULEPRESS, self.large, self.large / "Monsters/Ghoul.md", "ghoul.html")
        faster(
            "Preview, save to reload, srd5e",
            ours,
            "the faster site build",
            min(mkdocs, zensical),
            20,
        )

    def handouts(self):
        generate = partial(self.cold, "generate", "--book", GUILD_DOGS, "--seed", 1)
        deck = partial(
            generate, "jungle-encounters", "-n", 54, "--sides", "long-edge", "-o", "deck.pdf"
        )
        many = partial(generate, "hirelings", "-n", 10_000, "--json")
        ours, json, theirs = self.race(deck, many, partial(self.baseline, self.small))
        faster("54 two-sided cards", ours, "baseline, mausritter", theirs, 4)
        row("10,000 hirelings as JSON", json)

    def start(self):
        commands = (
            [RULEPRESS, "--help"],
            [RULEPRESS, "roll", "2d6"],
            [sys.executable, "-c", "pass"],
        )
        *ours, bare = side_by_side(21, *(partial(measure, command) for command in commands))
        for name, cost in zip(("`--help`", "`roll 2d6`"), ours, strict=True):
            ratio = cost.seconds / bare.seconds
            row(
                name,
                cost,
                "bare Python",
                shown(bare),
                f"{ratio:.1f}× as long",
                verdict("8×", ratio <= 8),
            )

    def memory(self):
        ours = self.cold("build", self.large, "--only", "pdf")
        row("srd5e as one PDF", ours, "", "", "", verdict("1 GB", ours.megabytes < 1000))

    def scaling(self):
        def cards(scale: int):
            return (
                "generate",
                "jungle-encounters",
                "--book",
                GUILD_DOGS,
                "-n",
                54 * scale,
                "-o",
                "deck.pdf",
            )

        def book(kind: str, scale: int):
            return "build", books.generated(kind, scale, self.scratch / f"{kind}-{scale}")

        kinds = {
            kind: partial(book, kind) for kind in ("pages", "pages in one file", "rows", "links")
        }
        for kind, arguments in (kinds | {"cards": cards}).items():
            one, ten = (self.cold(*arguments(scale)) for scale in (1, 10))
            time, memory = ten.seconds / one.seconds, ten.megabytes / one.megabytes
            growth = f"{time:.1f}× the time, {memory:.1f}× the memory"
            row(
                f"Ten times the {kind}",
                ten,
                "a tenth",
                shown(one),
                growth,
                verdict("12×", max(time, memory) <= 12),
            )


def shown(cost: Cost) -> str:
    seconds = f"{cost.seconds * 1000:.0f} ms" if cost.seconds < 0.2 else f"{cost.seconds:.2f} s"
    return seconds + (f", {cost.megabytes:,.0f} MB" if cost.megabytes else "")


def verdict(goal: str, is_met: bool) -> str:
    return f"{goal}: {'met' if is_met else 'missed'}"


def row(work: str, ours: Cost, *rest: str):
    print("|", " | ".join([work, shown(ours), *rest, *[""] * (4 - len(rest))]), "|", flush=True)


def faster(work: str, ours: Cost, peer: str, theirs: Cost, goal: float = 0):
    ratio = theirs.seconds / ours.seconds
    row(
        work,
        ours,
        peer,
        shown(theirs),
        f"{ratio:.1f}× as fast",
        verdict(f"{goal}×", ratio >= goal) if goal else "",
    )


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("corpus", type=Path)
    parser.add_argument("--runs", type=int, default=5)
    parser.add_argument("--only", default="pdf,site,handouts,start,memory,scaling")
    options = parser.parse_args()
    # The peers' bytecode was compiled when pip installed them. A checkout's may not have been.
    for folder in ("src", "generators"):
        compileall.compile_dir(ROOT / folder, quiet=1)
    print("| Work | Rulepress | Against | Which takes | Ratio | Goal |\n|---|---|---|---|---|---|")
    with tempfile.TemporaryDirectory() as scratch:
        bench = Bench(options.corpus.resolve(), Path(scratch), options.runs)
        for name in options.only.split(","):
            getattr(bench, name)()


if __name__ == "__main__":
    main()

"""The work behind `rulepress generate`, which is slow to import."""

from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path

import click

from rulepress import handouts, limits
from rulepress.binding import Edition
from rulepress.book.settings import HandoutOrder
from rulepress.cache import Cache
from rulepress.cli.common import BOOK_KEY, open_edition, progress
from rulepress.cli.report import report
from rulepress.diagnostics import NOWHERE, Refusal, error
from rulepress.dice import new_seed
from rulepress.read.files import decode
from rulepress.roll import exports, saved
from rulepress.roll.batch import Batch
from rulepress.roll.generating import carry_on, generate

_WRITERS = {
    ".yaml": saved.as_yaml,
    ".yml": saved.as_yaml,
    ".md": exports.as_markdown,
    ".csv": exports.as_csv,
    ".json": exports.as_json,
}


@dataclass
class Job:
    name: str
    given_book: str
    count: int | None
    seed: str | None
    pins: dict[str, str]
    where: tuple[str, ...]
    rerolls: tuple[int, ...]

    @cached_property
    def earlier(self) -> Batch | None:
        """The results that the name stands for, if it is a file of them."""
        path = Path(self.name)
        if path.suffix.lower() not in (".yaml", ".yml") or not path.is_file():
            return None
        if path.stat().st_size > limits.TEXT_FILE_BYTES:
            message = f"“{path}” is larger than {limits.TEXT_FILE_BYTES // limits.MB} MB."
            raise Refusal(error("limit", NOWHERE, message, "Save fewer results."))
        try:
            return saved.read_saved(decode(path.read_bytes()), self.name)
        except UnicodeError:
            raise Refusal(error("bad-results", NOWHERE, f"“{path}” is not text.")) from None
        except Refusal:
            click.get_current_context().meta[BOOK_KEY] = "."  # its path is not within the book
            raise

    @cached_property
    def book(self) -> str:
        """Saved results remember where their book was. Empty for the current folder."""
        if self.given_book != ".":
            return self.given_book
        return self.earlier.book if self.earlier and Path(self.earlier.book).exists() else ""

    @cached_property
    def edition(self) -> Edition:
        click.get_current_context().meta[BOOK_KEY] = self.book or "."
        return open_edition(self.book or ".")

    @cached_property
    def is_creatures(self) -> bool:
        if self.name != "creatures":
            return False
        return self.name not in self.edition.recipes and self.name not in self.edition.tables

    @cached_property
    def batch(self) -> Batch:
        if self.earlier:
            return self._carried_on(replace(self.earlier, book=self.book))
        if self.is_creatures:
            raise click.UsageError("Creatures are printed, not rolled: add -o FILE.pdf")
        seed = new_seed() if self.seed is None else self.seed
        asked = self.count, seed, self.pins, self.where, self.rerolls
        return replace(generate(self.edition, self.name, *asked), book=self.book)

    def _carried_on(self, batch: Batch) -> Batch:
        if self.seed not in (None, batch.seed):
            raise click.UsageError("Saved results keep their seed. Use --reroll to change one.")
        where = tuple(dict.fromkeys((*batch.where, *self.where)))
        asked = replace(batch, pins={**batch.pins, **self.pins}, where=where)
        if self.rerolls or (self.count or 0) > len(batch.items):
            return carry_on(self.edition, asked, self.count, self.rerolls)
        if asked != batch:
            raise click.UsageError("--set and --where apply to new rolls: add --reroll K.")
        return replace(batch, items=batch.items[: self.count])

    @cached_property
    def edition_if_any(self) -> Edition | None:
        """Saved results print without their book, though it has their pictures and colours."""
        if not self.earlier:
            return self.edition
        with suppress(Refusal):
            if self.book or any(map(Path.exists, map(Path, ("book.yaml", "recipes", "tables")))):
                return self.edition
        return None

    def spare_sources(self, out: Path) -> None:
        edition = self.edition_if_any if out.exists() else None
        if edition is None:
            return
        files = {"book.yaml", *(chapter.file for chapter in edition.chapters)}
        for named in (edition.tables, edition.recipes, edition.creatures):
            files.update(data.place.file for data in named.values())
        folder = Path(self.book) if Path(self.book).is_dir() else Path(self.book).parent
        if any((folder / file).exists() and out.samefile(folder / file) for file in files):
            message = f"“{out}” is one of the book's own files, so it is left as it is."
            raise Refusal(error("would-overwrite", NOWHERE, message, "Choose another name."))

    def file(self, suffix: str) -> bytes:
        return _WRITERS[suffix](self.batch).encode("utf-8", "replace")

    def pdf(self, options: dict[str, str]) -> bytes:
        from rulepress.pdf import Press

        with progress() as show, Press(Cache(), show) as press:
            press.warm()
            if self.is_creatures:
                order = HandoutOrder(self.name, self.name, self.count, options=options)
                pdf = handouts.make_handout(self.edition, order, press, self.book)
            else:
                pdf = handouts.print_batch(self.edition_if_any, self.batch, press, options)
        report(press.findings)
        return pdf

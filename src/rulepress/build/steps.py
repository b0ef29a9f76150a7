"""The steps of a build: read and check, make the PDFs, then make the sites and write it all."""

from functools import partial

from rulepress.build import pdfs
from rulepress.build.editions import open_editions
from rulepress.build.fingerprints import sources_fingerprint
from rulepress.build.manifest import Manifest, Written, read_manifest
from rulepress.build.options import BuildOptions, BuildReport, Progress
from rulepress.build.output import OutputFile, Staging, is_intact, locked
from rulepress.build.pictures import check_pictures
from rulepress.diagnostics import NOWHERE, Refusal, Severity, error, stop_on_errors
from rulepress.pdf import Press, pango_problem
from rulepress.read.folder import BookReader


class Build:
    def __init__(
        self,
        options: BuildOptions,
        press: Press,
        progress: Progress,
        sources: dict[str, str],
        fingerprint: str,
    ) -> None:
        self.options = options
        self.press = press
        self.progress = progress
        self.fingerprint = fingerprint
        self.editions = open_editions(BookReader(options.source), options.paper)
        self.findings = self.editions.findings + check_pictures(self.editions.gm)
        self.public_sources = sources_fingerprint(sources, self.editions.public_sources())
        self.pdfs: dict[str, bytes] = {}
        self._stop_on_faults()

    def make_pdfs(self) -> None:
        if self.options.only == "site":
            return
        if problem := pango_problem():
            severity = Severity.ERROR if self.options.only else Severity.WARNING
            found = [problem._replace(severity=severity)]
        else:
            jobs: dict[str, pdfs.PdfJob] = {}
            if self.options.wants("pdf"):
                jobs |= pdfs.book_jobs(
                    self.editions,
                    self.options.booklet,
                    self.press,
                    self.findings,
                    both=self.editions.has_gm_matter,
                )
            if self.options.wants("handouts"):
                jobs |= pdfs.handout_jobs(self.editions.gm, self.press)
            self.pdfs = pdfs.run_jobs(jobs.values(), self.findings)
            found = self.press.findings
        if found:  # these are mended by installing something, which no fingerprint shows
            self.fingerprint = ""
        self.findings += found
        self._stop_on_faults()

    def write(self) -> BuildReport:
        out = self.options.out
        with locked(out):
            before = read_manifest(out)
            kept = {path: w for path, w in before.files.items() if self._keeps(path, w)}
            with Staging(out, before) as staging:
                staging.add(self._new_files(kept), self.public_sources, self.progress)
                if self.options.zip:
                    from rulepress.build.sites import zipped

                    pack = partial(zipped, [*kept, *staging.files], staging.read)
                    name = f"{pdfs.file_stem(self.editions.players)}-players.zip"
                    staging.add({name: OutputFile("zip", pack)}, self.public_sources, self.progress)
                after = self._manifest(kept | staging.files, before)
                staging.commit(after)
        return self._report(before, after)

    def _stop_on_faults(self) -> None:
        stop_on_errors(self.findings)
        if self.options.strict and any(f.severity is Severity.WARNING for f in self.findings):
            message = "Nothing was written: under --strict a warning stops the build."
            raise Refusal(*self.findings, error("strict", NOWHERE, message, "Mend the warnings."))

    def _makes(self, kind: str) -> bool:
        return self.options.wants(kind) and (kind == "site" or not pango_problem())

    def _keeps(self, path: str, written: Written) -> bool:
        """What a partial build does not make stays, unless players would get it out of date."""
        if written.kind == "zip" or self._makes(written.kind):
            return False
        is_current = path.startswith("gm/") or written.sources == self.public_sources
        return is_current and is_intact(self.options.out, path, written)

    def _new_files(self, kept: dict[str, Written]) -> dict[str, OutputFile]:
        files = {
            path: OutputFile("handouts" if "/handouts/" in path else "pdf", partial(bytes, pdf))
            for path, pdf in self.pdfs.items()
        }
        if self.options.wants("site"):
            from rulepress.build.sites import site_files

            sizes = {path: written.size for path, written in kept.items()}
            sizes |= {path: len(pdf) for path, pdf in self.pdfs.items()}
            site = site_files(self.editions, sizes, self.press.cache)
            files |= {path: OutputFile("site", make) for path, make in site.items()}
        return files

    def _manifest(self, files: dict[str, Written], before: Manifest) -> Manifest:
        public = [chapter.file for chapter in self.editions.players.chapters if chapter.file]
        return Manifest(
            files=files,
            public_chapters=before.public_chapters if self.options.only == "handouts" else public,
            fingerprint=self.fingerprint,
            findings=tuple(dict.fromkeys(self.findings)),
            withheld=tuple(self.editions.withheld().items()),
        )

    def _report(self, before: Manifest, after: Manifest) -> BuildReport:
        new = set(after.public_chapters) - set(before.public_chapters)
        gone = (path for path in before.files if path not in after.files)
        return BuildReport(
            findings=list(after.findings),
            files={path: written.size for path, written in after.files.items()},
            newly_public=[c.title for c in self.editions.players.chapters if c.file in new],
            withheld=dict(after.withheld),
            removed=[
                p
                for p in gone
                if p.startswith("players/") and not self._makes(before.files[p].kind)
            ],
        )

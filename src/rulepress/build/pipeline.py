"""`rulepress build`. The steps are in `steps`, which a build with nothing to do never imports."""

from rulepress.build.fingerprints import build_fingerprint, file_fingerprints
from rulepress.build.manifest import Manifest, read_manifest
from rulepress.build.options import BuildOptions, BuildReport, Progress
from rulepress.build.output import is_intact, refuse_to_cover_sources
from rulepress.cache import Cache
from rulepress.diagnostics import Finding, Severity
from rulepress.read.files import list_files


def build(
    options: BuildOptions, progress: Progress = lambda label, done, total: None
) -> BuildReport:
    """Raises Refusal, with every finding, and leaves the earlier output as it was."""
    left_out: list[Finding] = []
    files = list_files(options.source, left_out)
    refuse_to_cover_sources(options.source, files, options.out)
    sources = file_fingerprints(files)
    fingerprint = build_fingerprint(options, sources | {f.file: f.code for f in left_out})
    before = read_manifest(options.out)
    if _is_up_to_date(before, fingerprint, options):
        sizes = {path: written.size for path, written in before.files.items()}
        return BuildReport(list(before.findings), sizes, [], dict(before.withheld), [], True)

    from rulepress.pdf import Press

    cache = Cache(options.cache)
    with Press(cache, progress) as press:
        if options.only != "site":
            press.warm()  # before the import below, so that the two overlap
        from rulepress.build.steps import Build

        run = Build(options, press, progress, sources, fingerprint)
        run.make_pdfs()
    report = run.write()
    cache.prune()
    return report


def _is_up_to_date(before: Manifest, fingerprint: str, options: BuildOptions) -> bool:
    has_warnings = any(finding.severity is Severity.WARNING for finding in before.findings)
    return (
        options.cache
        and before.fingerprint == fingerprint
        and not (options.strict and has_warnings)
        and all(is_intact(options.out, path, written) for path, written in before.files.items())
    )

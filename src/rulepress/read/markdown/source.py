"""The file being read, which every rule and reader shares."""

from dataclasses import dataclass, field

from rulepress import limits
from rulepress.book.settings import Settings
from rulepress.diagnostics import Finding, Place, Refusal, error, note, warning


@dataclass(slots=True)
class Source:
    file: str
    settings: Settings
    findings: list[Finding] = field(default_factory=list)
    first_line: int = 1  # the line on which the text being parsed starts
    references: dict[str, tuple[str, str]] = field(default_factory=dict)  # targets and titles
    has_notes: bool = False  # footnotes or other marks are waiting in the tree
    reported: set[str] = field(default_factory=set)

    def place(self, index: int) -> Place:
        """`index` counts the lines of the text being parsed, from 0."""
        return Place(self.file, self.first_line + index)

    def warn(self, code: str, index: int, message: str, hint: str) -> None:
        self.findings.append(warning(code, self.place(index), message, hint))

    def doubt(self, index: int, written: str) -> None:
        message = f"“{written}” looks like a GM marker, so what it marks stays hidden."
        hint = "Mark a secret with > [!gm], ::: gm or ||…||. If it is not one, reword it."
        self.warn("unclear-secret", index, message, hint)

    def leave_out(self, index: int, what: str, *, is_content: bool = False) -> None:
        """Say, once for the file, that another tool's syntax has no place in a book."""
        if what not in self.reported:
            self.reported.add(what)
            report = warning if is_content else note
            hint = "Write out what it should show, or remove it." if is_content else ""
            message = f"Rulepress leaves out {what}."
            self.findings.append(report("unsupported-syntax", self.place(index), message, hint))

    def too_deep(self, index: int) -> Refusal:
        message = (
            f"Lists, quotes, blocks, tags or styles nest more than {limits.NESTING} deep here."
        )
        hint = "Flatten them, or close the ones that were left open."
        return Refusal(error("limit", self.place(index), message, hint))

    def check_table_size(self, cells: int, place: Place) -> None:
        if cells > limits.TABLE_CELLS:
            message = f"This table has more than {limits.TABLE_CELLS:,} cells."
            raise Refusal(error("limit", place, message, "Split it into smaller tables."))

"""`gm: true` and its kin in a YAML mapping. What is unclear stays hidden."""

from rulepress.book.markers import is_secret_marker, resembles_secret_marker
from rulepress.diagnostics import Finding, Place, warning
from rulepress.read.yaml import Mapping, line_of, yes_or_no

OTHER_TOOLS_FLAGS = {"draft": True, "hidden": True, "publish": False, "published": False}


def is_secret_key(key: str) -> bool:
    return is_secret_marker(key) or resembles_secret_marker(key)


def marked_secret(mapping: Mapping, file: str, findings: list[Finding]) -> bool:
    secret = False
    for key, value in mapping.items():
        answer = yes_or_no(value)
        secret |= answer is not None and OTHER_TOOLS_FLAGS.get(key.lower()) is answer
        if answer is False or not is_secret_key(key):
            continue
        secret = True
        if answer is None or not is_secret_marker(key):
            message = (
                f"“{key}” looks like a GM marker but is not a clear one, so this stays hidden."
            )
            hint = "Write gm: true to hide all of it, or ||…|| around the secret words alone."
            findings.append(warning("unclear-secret", Place(file, line_of(key)), message, hint))
    return secret

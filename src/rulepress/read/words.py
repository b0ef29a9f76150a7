"""Our own words ("Contents", "page") in the book's language."""

from collections.abc import Callable
from functools import cache

from rulepress import bundled
from rulepress.read.yaml import Mapping, load_yaml


@cache
def translator(area: str, language: str) -> Callable[[str], str]:
    """Looks an English phrase up in `templates/AREA/words.yaml`. English is the fallback."""
    code = language.split("-")[0].lower()
    phrases: dict[str, str] = {}
    if code != "en":
        file = bundled.TEMPLATES / area / "words.yaml"
        listed = load_yaml(file.read_text(encoding="utf-8"), file.name)
        assert isinstance(listed, Mapping)
        for phrase, translations in listed.items():
            if isinstance(translations, Mapping) and code in translations:
                phrases[phrase] = str(translations[code])
    return lambda phrase: phrases.get(phrase, phrase)

"""Articles and plurals, so that rolled English reads as if it had been written."""

import re

_EITHER_ARTICLE = re.compile(r"\b([Aa])(?:/[Aa]n|\(n\))(?= )")
_SOUNDS_LIKE_A_VOWEL = re.compile(
    r"(?:hour|heir|hono|honest|8|1[18](?:,\d{3})*(?!\d)|un(?:i[dmn]|inh))"
    r"|(?!eu|ewe|on(?:ce|e)\b|u[bfkrstv][aeiou]|uni|unan)[aeiouàâäéèêîïôö]"
)
_AFTER_THE_NOUN = re.compile(
    r"[,;:.!?(]| (?:of|in|on|at|to|with|from|for|by|and|or|that|who|which|under)\b"
)
_LAST_WORD = re.compile(r"[^\W\d_]+(?= *$)")
_SAME_IN_THE_PLURAL = re.compile(r"(?:fish|sheep|deer|moose|folk|spawn|kin(?<!skin)|undead|swine)$")
_NOT_A_KIND_OF_MAN = ("human", "shaman", "talisman", "caiman", "roman", "german")
_PLURALS = {
    **{"mouse": "mice", "louse": "lice", "goose": "geese", "foot": "feet", "tooth": "teeth"},
    **{"ox": "oxen", "child": "children", "person": "people", "die": "dice", "larva": "larvae"},
    **{"fungus": "fungi", "cactus": "cacti", "cyclops": "cyclopes", "magus": "magi"},
    **{"hero": "heroes", "echo": "echoes", "potato": "potatoes", "staff": "staves"},
    **{"thief": "thieves", "hoof": "hooves", "leaf": "leaves", "loaf": "loaves"},
    **{"dwarf": "dwarves", "knife": "knives", "wife": "wives", "life": "lives"},
    **{word: word + "s" for word in ("zombie", "pixie", "brownie", "genie", "pie", "cache")},
}
_SINGULARS = {plural: singular for singular, plural in _PLURALS.items()}
_TO_PLURAL = (("man$", "men"), ("(?<=[eao]l)f$", "ves"), ("(?<=[^aeiou])y$", "ies"))
_TO_SINGULAR = (
    ("(?<=..)(?<!speci)(?<!abdo)men$", "man"),
    ("(?<=[eao]l)(?<!val)(?<!sal)ves$", "f"),
    ("(?<=..)(?<!spec)ies$", "y"),
    ("(?:(?<=ch)|(?<=sh)|(?<=ss)|(?<=[oiny]x))es$", ""),
    ("(?<=..)(?<![sui])(?<!chao)(?<!specie)s$", ""),
)


def article(text: str) -> str:
    return "an" if _SOUNDS_LIKE_A_VOWEL.match(text.lstrip(" \"'“‘(").lower()) else "a"


def with_articles(text: str) -> str:
    """Settles each `a/an`."""
    return _EITHER_ARTICLE.sub(lambda m: m[1] + article(text[m.end() : m.end() + 20])[1:], text)


def plural(phrase: str) -> str:
    """`Suit of armour` gives "Suits of armour"."""
    noun = _LAST_WORD.search(_noun_phrase(phrase)[:200])
    if noun is None or _SAME_IN_THE_PLURAL.search(word := noun[0].lower()):
        return phrase
    regular = word + ("es" if word.endswith(("s", "x", "z", "ch", "sh")) else "s")
    changed = None if word in _NOT_A_KIND_OF_MAN else _by_rule(word, _TO_PLURAL)
    return _replaced(phrase, noun, _PLURALS.get(word) or changed or regular)


def after_number(number: int, text: str) -> str:
    """The text that follows a rolled number: after 1, " dead rats" is " dead rat"."""
    phrase = _noun_phrase(text[:60].replace("(s)", "\0\0\0"))
    if "\0" in phrase:
        return text.replace("(s)", "" if number == 1 else "s", 1)
    if number == 1:
        for word in list(re.finditer(r"(?<= )[\w-]+(?![\w'’-])", phrase))[:5]:
            if singular := _SINGULARS.get(word[0].lower()) or _by_rule(word[0], _TO_SINGULAR):
                return _replaced(text, word, singular)
    return text


def _noun_phrase(text: str) -> str:
    return _AFTER_THE_NOUN.split(text, maxsplit=1)[0]


def _by_rule(word: str, rules: tuple[tuple[str, str], ...]) -> str | None:
    return next((re.sub(old, new, word) for old, new in rules if re.search(old, word)), None)


def _replaced(text: str, word: re.Match[str], new: str) -> str:
    new = new.upper() if word[0].isupper() else word[0][0] + new[1:]
    return text[: word.start()] + new + text[word.end() :]

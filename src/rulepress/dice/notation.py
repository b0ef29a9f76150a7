"""Reading dice as people write them, alone or in a sentence."""

import re
from collections.abc import Iterator
from functools import lru_cache

from rulepress import limits
from rulepress.dice.terms import Dice, DiceError, DiceLimitError, Number, Pool, Product, Sum

# One pool of dice, with no groups, for other patterns to build on. It needs re.IGNORECASE.
DIE_PATTERN = r"[0-9]*[dwкд](?:[0-9]+|%|f)(?:!?(?:k[hl]?|d[hl])[0-9]*)?"

_THOUSANDS = r"[0-9]{1,3}(?:[,.'’][0-9]{3})+(?![0-9])"
_TOKEN = (
    r"(?i)\s*(?:(?P<count>[0-9]*) ?[dwкд](?P<sides>[0-9]+|%|f)(?P<bang>!?)"
    r"(?: ?(?P<keep>k(?!eep)[hl]?|d[hl]|d(?=[0-9])) ?(?P<kept>[0-9]*))?(?P<late>!?)"
    r"(?:,? (?P<verb>keep|drop) (?:the )?(?P<end>high|low)est(?: (?P<named>[0-9]+))?)?"
    r"(?: ?(?:with |at )?(?P<edge>adv|dis)(?:adv)?(?:antage)?(?![a-z]))?"
    rf"|(?P<number>{_THOUSANDS}|[0-9]+)|(?P<sign>[-+−–×x*·х()]))"
)
_SIGNS = {"−": "-", "–": "-", "x": "×", "*": "×", "·": "×", "х": "×"}
_LETTER = "a-zà-öø-ÿа-яё"
_IN_PROSE = (
    rf"(?i)(?<![{_LETTER}0-9_#])(?<![0-9][.,])(?P<first>{DIE_PATTERN})"
    r"(?:!(?=[-+)]| (?-i:[a-z])))?"  # "Roll a d6!" is no exploding die
    rf"(?P<more>(?:[-+−–]| [-+−–] | \+|\+ )(?:{DIE_PATTERN}|{_THOUSANDS}|[0-9]+(?![.,/][0-9]|%))"
    rf"| ?[×x*х] ?(?:{_THOUSANDS}|[0-9]+(?![.,][0-9]|[dwкд][0-9])))*"
    rf"(?=(?(more)[{_LETTER}]{{0,4}}|(?:[ceghpsx]?p|g|ft|k?m)?)(?![{_LETTER}0-9_]))"  # a unit
)
_USUAL_SIDES = frozenset({2, 3, 4, 6, 8, 10, 12, 20, 30, 66, 100, 666})


@lru_cache(maxsize=4096)
def parse(text: str) -> Dice:
    """Raises DiceError unless the whole text is dice."""
    if len(text) > limits.FORMULA_LENGTH:
        raise DiceLimitError(f"Dice can be {limits.FORMULA_LENGTH:,} characters long at the most.")
    written = " ".join(text.split())
    if written.lower() in ("adv", "advantage", "dis", "disadvantage"):
        written = f"d20 {written}"
    dice = _Parser(written).whole()
    if dice.thrown > limits.DICE_IN_A_ROLL:
        raise DiceLimitError(f"A roll can have {limits.DICE_IN_A_ROLL:,} dice at the most.")
    if max(dice.high, -dice.low) > limits.LARGEST_NUMBER:
        raise DiceLimitError(f"A roll can come to {limits.LARGEST_NUMBER:,} at the most.")
    return dice


def find_dice(text: str) -> Iterator[tuple[int, int, Dice]]:
    """The start, end and meaning of each roll in running text."""
    if not re.search("[dwкдDWКД][0-9%Ff]", text):
        return
    for match in re.finditer(_IN_PROSE, text):
        try:
            dice = parse(match[0])
        except DiceError:
            continue
        if not _is_a_label(match["first"]) and dice.low < dice.high:
            yield match.start(), match.end(), dice


def _is_a_label(word: str) -> bool:
    """Room D7 and the initials DF are not dice."""
    if word[0] == "d" or word[0].isdigit() or word[1:] == "%":
        return word == "df"
    return not word[1:].isdigit() or int(word[1:]) not in _USUAL_SIDES


class _Parser:
    def __init__(self, text: str) -> None:
        self.text = text
        self.tokens = list(self._read())[::-1]

    def _read(self) -> Iterator[Dice | str]:
        pattern, position = re.compile(_TOKEN), 0
        while position < len(self.text):
            match = pattern.match(self.text, position)
            if not match:
                raise self._unreadable()
            position = match.end()
            if match["sides"]:
                yield _pool(match)
            elif match["number"]:
                yield Number(int("".join(filter(str.isdigit, match["number"]))))
            else:
                yield _SIGNS.get(match["sign"].lower(), match["sign"])

    def _unreadable(self) -> DiceError:
        return DiceError(f"“{self.text}” is not dice, such as d6, 2d6+1 or 4d6kh3.")

    def _take(self, sign: str) -> bool:
        found = self.tokens[-1:] == [sign]
        if found:
            self.tokens.pop()
        return found

    def whole(self) -> Dice:
        dice = self._sum(0)
        if self.tokens or not dice.thrown:
            raise self._unreadable()
        return dice

    def _sum(self, depth: int) -> Dice:
        terms = [(-1 if self._take("-") else 1, self._product(depth))]
        while sign := self._take("+") or -self._take("-"):
            terms.append((int(sign), self._product(depth)))
        return terms[0][1] if len(terms) == 1 and terms[0][0] > 0 else Sum(terms)

    def _product(self, depth: int) -> Dice:
        factors = [self._atom(depth)]
        while self._take("×"):
            factors.append(self._atom(depth))
        return factors[0] if len(factors) == 1 else Product(factors)

    def _atom(self, depth: int) -> Dice:
        if depth > limits.NESTING:
            raise DiceLimitError(f"Brackets can nest {limits.NESTING} deep at the most.")
        token = self.tokens.pop() if self.tokens else ""
        if isinstance(token, Dice):
            return token
        if token == "(":
            inner = self._sum(depth + 1)
            if self._take(")"):
                return inner
        raise self._unreadable()


def _pool(match: re.Match[str]) -> Dice:
    count = int(match["count"] or 1)
    sides = {"%": "100", "00": "100", "F": "F"}.get(match["sides"].upper())
    sides = sides or str(int(match["sides"]))
    explodes = bool(match["bang"] or match["late"])
    if sides != "F" and int(sides) > limits.DIE_SIDES:
        raise DiceLimitError(f"A die can have {limits.DIE_SIDES:,} sides at the most.")
    if not count or sides == "0":
        raise DiceError("A roll needs at least one die, with at least one side.")
    if explodes and sides in ("1", "F"):
        raise DiceError(f"A d{sides} cannot explode.")
    if not match["edge"]:
        return Pool(count, sides, _kept(match, count), explodes)
    if count > 1 or match["keep"] or match["verb"]:
        raise DiceError("Advantage is for one die. For several, keep the best: 3d6kh2.")
    return Pool(2, sides, 1 if match["edge"].lower() == "adv" else -1, explodes)


def _kept(match: re.Match[str], count: int) -> int:
    how = (match["verb"][0] + match["end"][0] if match["verb"] else match["keep"] or "").lower()
    if not how:
        return 0
    named = int(match["kept"] or match["named"] or 1)
    kept = count - named if how[0] == "d" else named
    if not 1 <= kept <= count:
        raise DiceError(f"“{match[0].strip()}” must keep from 1 to {count} of its dice.")
    return -kept if how in ("kl", "dh") else kept

"""Works out the language of a text that names none, for hyphens, quotes and glyph forms."""

import re
from collections import Counter
from itertools import islice

from rulepress.book.blocks import Blocks, Paragraph
from rulepress.book.inlines import plain_text
from rulepress.book.walk import all_blocks

_SAMPLE_PARAGRAPHS = 30
_FEWEST_SIGNS = 8
_SCRIPTS = {
    "ja": re.compile("[\u3040-\u30ff]+"),
    "ko": re.compile("[\uac00-\ud7af]+"),
    "th": re.compile("[\u0e00-\u0e7f]+"),
    "el": re.compile("[\u0370-\u03ff]+"),
}
_HAN = re.compile("[\u4e00-\u9fff]{4,}")
_COMMON_WORDS = {
    "en": "the and of to is with you for that are can or",
    "de": "der und das ist mit nicht ein eine wird von zu für oder auf",
    "fr": "le les des est une pour dans du et sur avec qui au",
    "es": "el los las y es con por su del para al cuando",
    "pt": "os uma com não em um ou ao são seu pode é",
    "it": "il di che per gli è della può sono nel ogni",
    "nl": "het een van niet zijn voor wordt op",
    "pl": "się nie jest że lub przez może",
    "ru": "и что с это если или как может",
    "uk": "і що з це якщо або як може",
}
_LANGUAGE_OF = {word: code for code, words in _COMMON_WORDS.items() for word in words.split()}


def guess_language(blocks: Blocks) -> str:
    """A language code, or "" when the text is too short or mixed to tell."""
    paragraphs = (block for block in all_blocks(blocks) if isinstance(block, Paragraph))
    text = " ".join(plain_text(p.content)[:400] for p in islice(paragraphs, _SAMPLE_PARAGRAPHS))
    signs = Counter(filter(None, map(_LANGUAGE_OF.get, text.lower().split())))
    if not text.isascii():
        signs.update({code: len(script.findall(text)) for code, script in _SCRIPTS.items()})
        signs["zh"] = 0 if signs["ja"] else len(_HAN.findall(text))
    (code, most), (_, next_most), *_ = [*signs.most_common(2), ("", 0), ("", 0)]
    return code if most >= max(_FEWEST_SIGNS, 2 * next_most) else ""

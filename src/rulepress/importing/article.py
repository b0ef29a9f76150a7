"""Telling a web page's article from the site around it."""

import re
from collections.abc import Callable, Iterator
from xml.etree.ElementTree import Element

from rulepress.read.markdown.kinds import secret_class

_NEVER_TEXT = re.compile(
    r"head|script|style|template|noscript|iframe|object|embed|canvas|svg|button|select|"
    r"textarea|input|nav|dialog"
)
_FURNITURE_ROLES = frozenset(["navigation", "banner", "contentinfo", "search", "complementary"])
_FURNITURE = re.compile(
    r"comments?(?:-area|-list|-section)?|respond|disqus_thread|(?:post-)?share-buttons|sharedaddy"
    r"|jp-relatedposts|related-posts|breadcrumbs?|blog-pager|post-footer|entry-footer|navbar"
    r"|site-(?:header|footer)|cookie-?(?:banner|notice|consent)|skip-link|screen-reader-text"
    r"|mw-editsection|headerlink|toc|subscription-widget-wrap",
    re.IGNORECASE,
)
_BODY_NAMES = frozenset(["post-body", "entry-content", "post-content", "mw-parser-output"])
_HEADINGS = ("h1", "h2", "h3")
_TITLE_NAMES = frozenset(["post-title", "entry-title", "firstHeading"])
_UNSEEN = re.compile(r"display\s*:\s*none|visibility\s*:\s*hidden", re.IGNORECASE)
_LEAST_SHARE = 0.2  # of the page's text; anything smaller is a teaser


def articles(page: Element) -> list[Element]:
    """The parts to import, in order: the whole page, when nothing marks its article."""
    remove(page, _is_furniture)
    length = _length(page)
    for is_article in (_is_post, _is_article, _is_main):
        found = list(_outermost(page, is_article))
        if sum(_length(part) for part in found if not _is_title(part)) > _LEAST_SHARE * length:
            return _with_title(page, found)
    for body in page.iterfind("body"):
        for part in body.findall("header") + body.findall("footer"):
            part[:], part.text = list(part.iter("h1")), ""
    return [page]


def remove(root: Element, is_unwanted: Callable[[Element], bool]) -> None:
    """The text after each removed element stays."""
    for parent in list(root.iter()):
        for child in parent:
            if is_unwanted(child):
                tail = child.tail
                child.clear()
                child.tag, child.tail = "span", tail


def _names(element: Element) -> list[str]:
    return [*element.get("class", "").split(), element.get("id", "")]


def _is_furniture(element: Element) -> bool:
    if not isinstance(element.tag, str) or _NEVER_TEXT.fullmatch(element.tag.rpartition("}")[2]):
        return True
    if element.tag in ("html", "body", "main", "article", "span", "p", *_HEADINGS):
        return element.tag == "span" and "mw-editsection" in _names(element)
    is_named = any(map(_FURNITURE.fullmatch, _names(element)))
    return is_named or element.get("role") in _FURNITURE_ROLES


def _is_title(element: Element) -> bool:
    return element.tag in _HEADINGS and not _TITLE_NAMES.isdisjoint(_names(element))


def _is_post(element: Element) -> bool:
    is_body = element.get("itemprop") == "articleBody" or not _BODY_NAMES.isdisjoint(
        _names(element)
    )
    return is_body or _is_title(element)


def _is_article(element: Element) -> bool:
    return element.tag == "article"


def _is_main(element: Element) -> bool:
    return element.tag == "main" or element.get("role") == "main"


def _outermost(element: Element, is_wanted: Callable[[Element], bool]) -> Iterator[Element]:
    """Never from inside something hidden, which would make it public."""
    is_hidden = "hidden" in element.attrib or _UNSEEN.search(element.get("style", ""))
    if is_wanted(element):
        yield element
    elif element.tag in ("html", "body") or not (is_hidden or secret_class(_names(element)[:-1])):
        for child in element:
            yield from _outermost(child, is_wanted)


def _with_title(page: Element, parts: list[Element]) -> list[Element]:
    """A page of one article gets its heading as a title, even from outside the article."""
    titles = [part for part in parts if _is_title(part)]
    if len(titles) == 1:
        titles[0].tag = "h1"
    if titles or any(next(part.iter("h1"), None) is not None for part in parts):
        return parts
    return [*list(_outermost(page, lambda element: element.tag == "h1"))[-1:], *parts]


def _length(element: Element) -> int:
    return sum(len(text.strip()) for text in element.itertext())

"""Binds a Book into an Edition for one audience: cut, tables read, ids given, embeds placed."""

from rulepress.binding.binder import bind
from rulepress.binding.edition import Audience, Edition
from rulepress.binding.finishing import with_chapters, with_gm_appendix
from rulepress.binding.index import Target, is_url

__all__ = ["Audience", "Edition", "Target", "bind", "is_url", "with_chapters", "with_gm_appendix"]

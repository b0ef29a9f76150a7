"""Rosters, sheets and cards, from any recipe or table.

Text is measured and placed in Python, so the layout engine has only to paint it. The command line
reads `options` as it starts, so the rest of the package loads on first use.
"""

from importlib import import_module
from typing import TYPE_CHECKING

from rulepress.handouts.options import OPTIONS

if TYPE_CHECKING:
    from rulepress.handouts.ordering import (
        check_orders,
        make_handout,
        orders,
        print_batch,
        reseeded,
    )
else:

    def __getattr__(name):
        if name not in __all__:
            raise AttributeError(name)
        return getattr(import_module("rulepress.handouts.ordering"), name)


__all__ = ["OPTIONS", "check_orders", "make_handout", "orders", "print_batch", "reseeded"]

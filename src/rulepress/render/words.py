from rulepress.read.words import translator

__all__ = ["translator"]

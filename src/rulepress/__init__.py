"""Rulepress turns a folder of house rules into a PDF, a site and handouts."""

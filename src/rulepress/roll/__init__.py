"""Rolls tables and recipes into plain records."""

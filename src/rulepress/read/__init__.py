"""Reads a folder into a Book, with findings. Parsing never raises on bad text."""

"""Turns the model into HTML, through the templates. Print and site both build on it."""

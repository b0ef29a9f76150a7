"""The live preview: the book's sites, made page by page as they are asked for, on loopback."""

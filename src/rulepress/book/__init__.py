"""The frozen model of a book. Import from its modules: inlines, blocks, tables, model, walk."""

"""Blanks and lettering, put together on pages and written to files."""

"""Jinja and WeasyPrint: wording in, blank pages and their boxes out."""

"""Readers that pull die tables, first say, counts and costs out of plain text."""

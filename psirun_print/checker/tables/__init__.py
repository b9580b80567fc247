"""Finds the die tables of a text, and the die of each."""

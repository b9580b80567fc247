"""Saved games: what any game needs, and a folder for each game that holds all the code that knows it."""

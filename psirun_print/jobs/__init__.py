"""The jobs a user can ask for: which pages, in which order."""

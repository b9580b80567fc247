"""From a user's file, of whatever type, to the parts of a saved game."""

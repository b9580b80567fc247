"""Several sources made into one saved game, with nothing typed lost."""

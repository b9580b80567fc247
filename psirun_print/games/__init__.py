"""A folder for each game, with all the code that knows it."""

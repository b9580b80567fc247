"""A file for each command: it opens the sources, calls the engine, and guards and writes the output."""

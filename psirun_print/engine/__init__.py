"""Values in, bytes out: load a save, plan its copies, render them. It has no paths, and knows no game."""

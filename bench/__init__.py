"""Times whole processes, ours and our peers', on the same data. `make bench` runs it."""

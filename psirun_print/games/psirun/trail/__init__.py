"""The Trail: its graph, its deck and prompts, the cards and the map."""

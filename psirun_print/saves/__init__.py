"""What any game's saved games need: a model, ways in, merging, and boxes on sheets."""

"""The map of a Trail, drawn with the press's pen."""

"""The faces of the cards, drawn with the press's pen."""

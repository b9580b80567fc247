# The backs of the cards. The picture is in the templates folder.
back:
  picture: back.png
  words: Stay cool

# Words that several sheets share.
credit: >-
  Psi*Run is by Meguey Baker, after Chris Moore and Michael Lingner (Night Sky Games).
  This is an unofficial play aid: you need the book.
continued: (continued)
die: Die
outcome: Outcome

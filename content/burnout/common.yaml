credit: >-
  Burnout is an unofficial hack of Psi*Run, by Meguey Baker, after Chris Moore and Michael Lingner
  (Night Sky Games). You need the book.

credit: >-
  Burnout est une variante non officielle de Psi*Run, de Meguey Baker, d'après Chris Moore et Michael Lingner
  (Night Sky Games). Le livre est nécessaire.

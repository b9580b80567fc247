# The ready-made Runners in French. A saved game is printed as typed, so its punctuation is already set.
format: 1
game: psirun
runners:
  - name: Marlowe
    pronouns: il
    age: bientôt la cinquantaine
    power: les serrures s’ouvrent quand je leur demande pardon
    mirror: Un visage doux et froissé. On m’a rasé un carré au-dessus de l’oreille.
    questions:
      - Pourquoi ai-je neuf clés et pas de porte-clés ?
      - Qui est l’enfant du dessin caché dans ma chaussure ?
      - Qu’est-ce qu’on protégeait en m’enfermant ?
      - Pourquoi l’un des autres me croit-il mort ?
  - name: Centime
    pronouns: elle
    age: dix-sept ans, par là
    power: les petites choses tombent comme je le veux
    mirror: Ongles rongés, lèvre fendue, et un smoking sur un pyjama d’hôpital.
    questions:
      - Qui a tout perdu à cause de moi ?
      - Pourquoi ai-je 212 bâtons tracés sur le bras ?
      - Où va ma malchance ?
      - À qui est cette veste, et à qui ce sang ?
  - name: Dr Ives
    pronouns: elle
    age: la soixantaine
    power: je déplace une plaie d’un corps à un autre
    mirror: Mains sûres, cheveux blancs et ras. Aucune de ces cicatrices ne me ressemble.
    questions:
      - Pourquoi mon visage est-il barré sur ce badge du personnel ?
      - À qui est la boiterie que je porte ?
      - Qu’ai-je mis hier soir dans toutes les perfusions ?
      - Qui ai-je refusé de sauver ?
  - name: Écho
    pronouns: iel
    age: vingt-cinq ans environ
    power: je laisse un double de moi qui dure une minute
    mirror: Une longue silhouette voûtée. Mon reflet est toujours un peu en retard.
    questions:
      - Suis-je la version d’origine ?
      - Pourquoi ai-je vécu ce crash depuis deux sièges ?
      - Qui a écrit « méfie-toi de moi » sur ma main ?
      - Qu’est devenu le double qui ne s’est pas effacé ?
  - name: Bruna
    pronouns: elle
    age: la trentaine
    power: je pèse aussi lourd que ma colère
    mirror: Large, brûlée de soleil, une tresse jusqu’à la taille. Une botte ferrée.
    questions:
      - Qu’ai-je cassé d’irréparable ?
      - D’où me vient cette berceuse en trois langues ?
      - Qui est au bout du numéro que je compose sans cesse ?
      - Pourquoi me suis-je portée volontaire ?
  - name: Mèche
    pronouns: il/iel
    age: de trente à cinquante ans
    power: je tire la chaleur des choses, et dois la mettre ailleurs
    mirror: Pas de sourcils, trois pulls, et une haleine qui fume en plein été.
    questions:
      - Quel incendie est-ce que je retiens encore ?
      - Pourquoi les animaux me suivent-ils ?
      - Qui m’a envoyé une seule moufle ?
      - Qu’est-ce qui dégèle depuis mon départ ?

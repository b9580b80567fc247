title: Test d'imprimante
print:
  heading: Imprimez en recto verso
  text: >-
    Imprimez ces deux pages sur une même feuille, à **100%** ou en **Taille réelle**, en recto verso, tout comme vous
    imprimerez les cartes. Notez le bord choisi dans la fenêtre d'impression, ou comment vous avez remis la feuille.
scale:
  heading: Vérifiez l'échelle
  text: >-
    Posez une règle sur ces graduations. Si les traits ne coïncident pas, la page a été réduite.
    Désactivez **Ajuster à la page** et recommencez.
  metric: mm
  imperial: po
margin:
  heading: Vérifiez les marges
  text: >-
    Sur chaque bord, cherchez le plus petit nombre dont la case est entière. Si c'est partout 6, il n'y a rien à régler.
    Sinon, ajoutez le plus grand à votre commande : **--margin 12**, si c'est 12.
turn:
  heading: Retournez la feuille
  text: Tournez-la **de côté, comme la page d'un livre**, le haut restant en haut. Lisez la suite au dos.
edge:
  heading: Trouvez le bord de retournement
  long: Si ceci est à l'endroit, votre imprimante retourne sur le **bord long**. Utilisez
  short: Si ceci est à l'endroit, votre imprimante retourne sur le **bord court**. Utilisez
  then: Tenez maintenant la feuille avec l'étape 5 à l'endroit.
offset:
  heading: Mesurez le décalage
  text: >-
    Tenez la feuille devant une lampe, **cette face vers vous et ce texte à l'endroit**. La grande croix du recto
    se voit par transparence. Lisez où son trait vertical coupe l'échelle X, et son trait horizontal l'échelle Y.
    Gardez les signes.
  result: Notez les deux valeurs ici, et ajoutez ceci à votre commande
  example: >-
    Avec +2 sur l'échelle X et −1,5 sur l'échelle Y, écrivez **--back-offset 2,-1.5**, ce qui décale les dos vers la droite et le bas.
    Une imprimante varie un peu d'une feuille à l'autre : le demi-millimètre suffit.

title: Démarrage rapide
purpose: le conducteur du MJ
say: Dites
sides:
  before:
    heading: Avant le crash
    lead: Vous êtes MJ. Lisez à voix haute les passages marqués d'un trait, et faites le reste.
    sections:
      table:
        heading: Dressez la table
        steps:
          - do: >-
              Posez au centre la {{ terms.risk_sheet }} avec {{ pool.most }} dés dessus, et la
              {{ terms.chaser_sheet }} à côté. Donnez à chacun une {{ terms.runner_sheet }}, une aide de jeu, un crayon et un
              pion. Gardez les cartes{% if instead %}, les caches{% endif %} et les autres pions.
          - do: >-
              {% if job.convention %}**C'est une partie de convention :** {{ job.questions }} questions par personne, pour
              environ {{ hours.convention }} heures de jeu. Commencez à l'heure, et faites une pause au milieu.
              {% else %}Une partie complète dure environ {{ hours.full }} heures, d'un trait ou en plusieurs séances.
              **En convention,** tenez-vous-en à {{ questions.convention }} questions, et comptez environ
              {{ hours.convention }} heures.{% endif %}
      pitch:
        heading: Présentez le jeu
        steps:
          - say: >-
              Vous jouez chacun un {{ terms.runner }}. Vous avez un pouvoir psychique et presque aucun passé. On vous tenait
              enfermés, vous venez de vous échapper, et on vient vous reprendre. Je joue ces {{ terms.chasers }} et tous
              ceux que vous croiserez. Nous inventons l'histoire ensemble, et vos amis décideront en partie de qui vous
              étiez. Si vous avez une idée, dites-la.
          - do: Choisissez un endroit d'aujourd'hui, plein de monde, que vous voyez bien. Décrivez-le en quelques phrases.
      runners:
        heading: Créez les {{ terms.runners }}
        steps:
          - say: >-
              Notez ce que le miroir vous montre, et quelques mots sur votre pouvoir : ce qu'il fait, pas comment il marche.
              Ajoutez un nom et un âge si vous les connaissez.
          - say: >-
              Écrivez maintenant {% if job.questions > questions.least %}{{ questions.least }} à {% endif %}{{ job.questions }}
              questions auxquelles votre {{ terms.runner }} ne sait pas répondre : une sur votre pouvoir, une sur un talent
              ou une peur, une sur votre situation présente. Laissez les réponses en blanc : elles viendront en jeu, par
              souvenirs. Quand l'un de vous les a toutes, l'histoire s'achève.
          - do: >-
              {% if job.questions > questions.least %}Les lignes libres pourront se remplir en jeu. {% endif %}Faites lire
              chaque feuille à voix haute. Elles restent visibles de tous.
      chasers:
        heading: Créez la traque
        steps:
          - do: >-
              Écoutez-les écrire, et bâtissez la traque sur ce que vous entendez. Notez en secret un visage, un nom ou une
              adresse sur votre {{ terms.chaser_card }}. Puis inscrivez quelques mots sous Allure, Méthode et Technologie sur la
              {{ terms.chaser_sheet }}, et lisez-les.
      dice:
        heading: Expliquez les dés
        steps:
          - say: >-
              Quand vous tentez quelque chose d'important, dites ce que vous voulez. Prenez un dé en tant que
              {{ terms.runner }}, et un chacun pour {{ always | names('et') }}.
              {% if sometimes %}Ajoutez {{ sometimes | names('ou') }} si c'est en jeu. {% endif %}Lancez, puis choisissez quel
              dé va sur quel {{ terms.risk }}. Plus c'est haut, mieux c'est, et vous manquerez souvent de bons dés.
          - say: >-
              Chaque résultat dit qui a le {{ terms.first_say }}. Cette personne commence à décrire, et les autres
              complètent. Je ne lance jamais, et personne ne lance deux fois de suite.
      trail:
        heading: Montrez la {{ terms.trail }}
        steps:
          - do: Posez la carte du crash, et placez-y le pion de chaque {{ terms.runner }}. Gardez en main un pion de {{ terms.chaser }}.
          - say: >-
              Vous partez d'ici, et les {{ terms.chasers }} ne sont pas encore là. Chaque lieu où vous allez reçoit sa carte.
              Ces cartes sont votre {{ terms.trail }}, et ils la remontent quand les dés le disent.
  after:
    heading: La fuite
    lead: Soyez du côté des {{ terms.runners }}, et pressez-les autant que les dés le permettent.
    sections:
      crash:
        heading: Le crash
        steps:
          - do: >-
              On les transférait, et le véhicule vient de se fracasser. Décidez lequel, où, à quelle heure, et qui les
              gardait. Donnez-lui du bruit et une odeur. Puis tournez-vous vers chacun.
          - say: La voie est libre, et ça ne va pas durer. Que faites-vous ?
      play:
        heading: Gardez le rythme
        steps:
          - do: >-
              **Demandez un jet** quand une action est incertaine, coûte un effort, montre un pouvoir ou attire le danger.
              Un seul but à la fois.{% if sometimes %} Dans le doute, demandez si
              {{ sometimes | names('ou') }} est en jeu.{% endif %} Racontez les résultats dans l'ordre qui sert la scène.
          - do: >-
              **Après chaque jet, montrez les {{ terms.chasers }}** en une phrase ou deux. {% if 'chase' in risks %}Leur pion
              suit le dé de {{ risks.chase }}.{% for row in risks.chase.best_first %} Sur {{ row.band }},
              {{ row.outcome[:1] | lower }}{{ row.outcome[1:] }}{% endfor %}{% endif %} Notez le nouveau sur la
              {{ terms.chaser_sheet }}, puis relancez qui s'est tu.
          - do: >-
              **Posez une nouvelle carte** quand des {{ terms.runners }} vont là où ceux qui les suivent ne peuvent pas
              simplement les atteindre. S'ils se séparent, la {{ terms.trail }} bifurque, et chaque branche reçoit un pion de
              {{ terms.chaser }}. Quand l'un de ces pions avance, tous avancent.
          - do: >-
              {% if 'reveal' in risks %}**Quand un souvenir remonte,** qui a le {{ terms.first_say }} choisit une question ouverte
              et y répond. Si ce sont les autres, faites-leur lire les questions. Veillez à ce que la réponse soit notée.{% endif %}
      hurt:
        heading: Quand ça fait mal
        steps:
          - do: >-
              {% if lists.impairment is defined %}Un {{ terms.runner }} blessé pose un pion sur {{ terms.impaired }} ; blessé
              encore avant d'être soigné, sur {{ terms.doubly_impaired }}.{% for level in lists.impairment.values() %}
              **{{ level }} :** {{ level.text }}{% endfor %} Un pion s'en va quand sa durée est écoulée, ou quand n'importe
              quel {{ terms.runner }} réussit un jet pour le soigner. À vous de dire si cela retire un pion ou tous.{% endif %}
          - do: >-
              Qui perd son {{ terms.runner }} pour de bon vous rejoint comme co-MJ. Montrez-lui votre
              {{ terms.chaser_card }}. Son personnage aura quand même sa fin.
      caught:
        heading: Quand ils arrivent
        steps:
          - do: >-
              {% for risk in instead %}{% if risk.applies %}**{{ risk.applies }} :** {% endif %}on couvre
              {{ risks[risk.replaces] }}, et ce dé va sur {{ risk }}. {% endfor %}
          - do: >-
              Pour s'échapper, il faut en faire le but du jet. En cas de réussite, placez le pion un lieu devant les
              {{ terms.chasers }}{% if instead %} et ôtez les caches{% endif %}. Ses amis peuvent de même tenter un
              sauvetage : le captif les rejoint alors, où qu'ils soient.
      ending:
        heading: "{{ terms.crossroads }}"
        steps:
          - do: Quand un {{ terms.runner }} a répondu à toutes ses questions, finissez la scène et rangez les dés.
          - say: >-
              La fuite est finie, et chacun va nous dire pourquoi. Choisissez au bas de votre feuille :
              {{ lists.crossroads | names('ou') }}. Qui a fini choisit d'abord, puis les autres par nombre de réponses.
              À égalité, arrangez-vous. Chaque fin ne sert qu'une fois.
          - do: >-
              Pendant qu'ils choisissent, cherchez sur la {{ terms.chaser_sheet }} ce qui reste en suspens. Jouez une courte
              scène par {{ terms.runner }}, dans l'ordre qui fait la plus belle fin. Puis remerciez votre table.
          - do: >-
              {% if not job.convention %}Si tous veulent continuer, qui a fini devient co-MJ, et choisira toujours en
              premier à la fin.{% endif %}

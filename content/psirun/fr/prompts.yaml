crashes:
  prison_van:
    name: Fourgon sur le toit
    detail: Les warnings clignotent. Sur le pont, les passants filment.
    question: Qui était dans la cage déjà ouverte ?
  ambulance:
    name: Ambulance dans une vitrine
    detail: Des mannequins, du verre, une sirène qui s'éteint en gémissant.
    question: Pourquoi l'infirmier est-il armé ?
  night_train:
    name: Train de nuit déraillé
    detail: Freins brûlants, herbe mouillée. On crie des noms, en pyjama.
    question: Quel wagon ne figure sur aucun horaire ?
  helicopter:
    name: Hélico en plein stade
    detail: Le kérosène imbibe le gazon sous les projecteurs. La foule s'est tue.
    question: Qu'a vu le pilote juste avant ?
  ferry:
    name: Ferry sur les récifs
    detail: Le pont penche. Dans la cale, les alarmes hurlent et l'eau froide monte.
    question: Qui a ouvert votre conteneur ?
  cargo_plane:
    name: Avion-cargo en plein champ
    detail: Le maïs brûle. Des colis pleuvent sur une tente de mariage.
    question: Quel colis porte votre photo ?
  elevator:
    name: Monte-charge écrasé
    detail: Poussière, câble chaud, musique douce. Des employés vous dévisagent.
    question: Quel étage n'a pas de bouton ?
  coach:
    name: Car dans une congère
    detail: Vitres noircies, moteur qui cliquette, skieurs qui s'arrêtent net.
    question: Pourquoi le siège du chauffeur est-il vide ?
  freezer_truck:
    name: Camion frigo en travers
    detail: Une brume glacée roule sur six voies de klaxons furieux.
    question: Qui dort dans le caisson encore gelé ?
  subway:
    name: Métro contre le butoir
    detail: Des étincelles dans le tunnel. Des ouvriers accourent avec des lampes.
    question: Qui a tiré le signal d'alarme ?
  limousine:
    name: Limousine dans le canal
    detail: L'eau noire aux vitres. Sur le quai, on se lève de table.
    question: À qui est le téléphone qui sonne dans le coffre ?
  cable_car:
    name: Téléphérique décroché
    detail: La cabine tangue dans les sapins. Sur le sentier, des écoliers lèvent le nez.
    question: Qu'y a-t-il en haut de la ligne ?

locales:
  laundromat:
    name: Laverie de nuit
    detail: Linge chaud, un séchoir qui cogne. Une infirmière dort assise.
    question: À qui sont ces habits pile à votre taille ?
  night_market:
    name: Marché de nuit
    detail: Fumée de piment sous les ampoules nues, on joue des coudes.
    question: Quel vendeur vous lance « comme d'habitude » ?
  emergency_room:
    name: Urgences
    detail: Javel, café de distributeur et quarante personnes qui attendent.
    question: Qui est déjà admis sous votre nom ?
  truck_stop:
    name: Relais routier
    detail: Gazole et oignons frits. Les chauffeurs font la queue aux douches.
    question: Qui est trop pressé de vous emmener ?
  wedding:
    name: Repas de noces
    detail: Piste collante, orchestre de reprises, un oncle au micro.
    question: Pourquoi la mariée pâlit-elle ?
  subway_platform:
    name: Quai du métro
    detail: Un air tiède sort du tunnel. Un musicien joue dans la cohue.
    question: Pourquoi connaissez-vous le couplet suivant ?
  motel:
    name: Motel de bord de route
    detail: La machine à glaçons grelotte. On se dispute près de la piscine vide.
    question: Qui a payé votre chambre ?
  library:
    name: Médiathèque
    detail: Manteaux trempés sur les radiateurs. L'heure du conte bat son plein.
    question: Quel livre a-t-on réservé à votre nom ?
  car_wash:
    name: Station de lavage
    detail: Mousse rose et souffleries. L'équipe crie en trois langues.
    question: Qu'a-t-on trouvé sous un siège ?
  stadium:
    name: Coursive du stade
    detail: Le béton tremble sous les tambours. Tous portent le même rouge.
    question: Quel visage s'affiche sur l'écran géant ?
  aquarium:
    name: Aquarium
    detail: Une lumière bleue ondule sur des écoliers en couronnes de papier.
    question: Pourquoi les poissons se tournent-ils vers vous ?
  pawn_shop:
    name: Prêteur sur gages
    detail: Guitares poussiéreuses, serrure qui grésille. Un veuf marchande tout bas.
    question: Qu'avez-vous laissé ici au printemps ?
  food_court:
    name: Cafétéria de la galerie
    detail: Cannelle, friture et le raclement de deux cents chaises.
    question: Qui, à la table voisine, ne mange pas ?
  building_site:
    name: Chantier
    detail: Ciment frais et radio. On casse la croûte sous la grue.
    question: Qu'a-t-on déterré ce matin ?
  night_bus:
    name: Bus de nuit
    detail: Vitres embuées. Les uns vont faire le ménage, les autres rentrent de boîte.
    question: Pourquoi le chauffeur saute-t-il un arrêt ?
  care_home:
    name: Maison de retraite
    detail: Potage, talc et un jeu télévisé beaucoup trop fort.
    question: Qui vous attend depuis des années ?
  fish_market:
    name: Criée
    detail: De la glace fondue plein les chaussures, un crieur qui s'époumone.
    question: Que cache-t-on sous la glace ?
  school_play:
    name: Spectacle de l'école
    detail: Gouache et chaises pliantes. Tous les parents filment.
    question: Pourquoi l'intrigue vous dit-elle quelque chose ?
  rooftop_party:
    name: Fête sur les toits
    detail: Goudron tiède, vin bon marché, guirlandes dans le vent qui se lève.
    question: À qui est ce drone, juste au bord du vide ?
  bowling_alley:
    name: Bowling
    detail: Fracas de quilles, odeur de chaussures. Ce soir, c'est la finale.
    question: Pourquoi votre photo est-elle avec les trophées ?
  airport:
    name: Hall des arrivées
    detail: Fleurs sous cellophane, chariots qui couinent, un mur de visages.
    question: Qui tient une pancarte pour vous ?
  protest:
    name: Manifestation
    detail: Sifflets et carton mouillé. La police montée attend dans une ruelle.
    question: Qui vous prend le bras et ne lâche plus ?
  data_centre:
    name: Centre de données
    detail: Allées glacées, ventilateurs rugissants. L'équipe de nuit joue aux cartes.
    question: Quel serveur porte une date de naissance ?
  tattoo_studio:
    name: Salon de tatouage
    detail: Désinfectant, aiguille qui bourdonne. Un novice mord une serviette.
    question: Qui reconnaît son travail sur vous ?
  farmers_market:
    name: Marché fermier
    detail: Basilic froissé, laisses emmêlées et fromage à goûter.
    question: Pourquoi ce chien ne vous quitte-t-il pas ?
  casino:
    name: Casino
    detail: Pas d'horloge, moquette criarde, des retraités aux machines à sous.
    question: Pourquoi le directeur vous offre-t-il une suite ?
  soup_kitchen:
    name: Soupe populaire
    detail: De la buée aux vitres de la salle paroissiale. Nul ne demande de nom.
    question: Qui, ici, leur a déjà échappé ?
  ferry_deck:
    name: Navette du port
    detail: Embruns, vélos et mouettes à hauteur de bastingage.
    question: Pourquoi ce canot reste-t-il à votre hauteur ?
  parking_garage:
    name: Parking souterrain
    detail: Les pneus crissent. Des skateurs occupent le dernier niveau.
    question: Quelle voiture s'ouvre à votre passage ?
  dormitory:
    name: Cité universitaire
    detail: Pain brûlé, alarme incendie, tout le monde dehors en pyjama.
    question: Qui fait sa thèse sur les gens comme vous ?
  zoo:
    name: Zoo
    detail: Paille, pop-corn et gibbons qui hurlent au-dessus des poussettes.
    question: Qu'est-ce qui a effrayé les éléphants ?
  nightclub:
    name: Boîte en sous-sol
    detail: Les basses dans les côtes. La sueur goutte des tuyaux sous les flashs.
    question: Qui reste immobile à chaque éclair ?
  furniture_store:
    name: Magasin de meubles
    detail: Boulettes et aggloméré. Des couples se chamaillent le long des flèches.
    question: Quelle pièce témoin copie votre maison ?
  funeral:
    name: Funérarium
    detail: Lis, moquette épaisse et une file de cousins qui chuchotent.
    question: Pourquoi connaissez-vous le défunt ?
  radio_station:
    name: Radio de nuit
    detail: Murs de mousse, pizza froide, et tout le standard qui clignote.
    question: Que sait le prochain auditeur ?
  fairground:
    name: Fête foraine
    detail: Sucre brûlé et groupes électrogènes. Là-haut, on hurle de joie.
    question: Pourquoi la voyante ferme-t-elle boutique ?
  warehouse:
    name: Entrepôt de colis
    detail: Des tapis sans fin, des bips, des employés qui n'osent pas s'arrêter.
    question: Que vous a-t-on expédié ici ?
  public_pool:
    name: Piscine municipale
    detail: Chlore et échos. Des retraités battent des pieds en cadence.
    question: Quel casier ouvrez-vous sans réfléchir ?
  vet:
    name: Clinique vétérinaire
    detail: Poil mouillé, désinfectant. Un perroquet insulte la salle d'attente.
    question: Que trouve en vous le lecteur de puces ?
  border_post:
    name: Poste-frontière
    detail: Des moteurs au ralenti à perte de vue. Des enfants vendent de l'eau.
    question: Pourquoi le douanier vous laisse-t-il passer ?
  film_set:
    name: Plateau de tournage
    detail: Fausse pluie, projecteurs brûlants, cent figurants déguisés en policiers.
    question: Lesquels de ces uniformes sont vrais ?
  barber:
    name: Chez le barbier
    detail: Serviettes chaudes, tondeuse et dispute sur le match d'hier.
    question: Qui vous a vu aux infos, et se tait ?
  scrapyard:
    name: Casse automobile
    detail: Rouille et râle du broyeur. On désosse des épaves.
    question: Qui paie pour faire broyer un fourgon neuf ?
  museum:
    name: Gala au musée
    detail: Champagne et marbre qui couine sous un squelette de baleine.
    question: Pourquoi un mécène a-t-il peur de vous ?
  campsite:
    name: Camping du lac
    detail: Feu de bois, toile humide et une guitare épouvantable.
    question: Qui manque dans la tente d'à côté ?
  call_centre:
    name: Centre d'appels
    detail: Moquette grise. Trois cents voix s'excusent pour l'attente.
    question: Pourquoi tous les postes sonnent-ils ensemble ?
  hotel_kitchen:
    name: Cuisines d'un hôtel
    detail: Poêles en flammes, sol glissant, un chef qui compte les assiettes.
    question: Qui a commandé pour tout le dernier étage ?
  marathon:
    name: Marathon
    detail: Gobelets écrasés, cloches, un fleuve de couvertures de survie.
    question: Qui suit votre rythme sans transpirer ?
  pharmacy:
    name: Pharmacie de garde
    detail: Les néons bourdonnent. Dans la file, un père berce un bébé fiévreux.
    question: Que soigne l'ordonnance à votre nom ?
  garden:
    name: Jardin partagé
    detail: Feuilles de tomate et eau d'arrosage, entre les tours.
    question: Qui vit dans la cabane à outils ?
  courthouse:
    name: Marches du tribunal
    detail: Flashs, parapluies et reporters qui crient le même nom.
    question: Qu'a oublié le témoin clé ?
  arcade:
    name: Salle d'arcade
    detail: Poussière chaude et ritournelles. Des ados se pressent à une borne.
    question: Quelles initiales détiennent tous les records ?
  megachurch:
    name: Chapiteau de prière
    detail: Herbe piétinée, orgue qui enfle, mille mains levées.
    question: Le don du guérisseur est-il réel ?
  container_port:
    name: Port à conteneurs
    detail: Lampes orange, acier qui résonne. Des grévistes se chauffent les mains.
    question: Qui frappe de l'intérieur d'une caisse ?
  open_house:
    name: Maison à vendre
    detail: Peinture fraîche et pain chaud. Des acheteurs chuchotent dans l'escalier.
    question: Comment savez-vous que cette latte est branlante ?
  boxing_gym:
    name: Salle de boxe
    detail: Camphre, cordes à sauter et un gong toutes les trois minutes.
    question: Qui dit que vous lui devez un combat ?
  convention:
    name: Festival de BD
    detail: On transpire sous les armures en mousse, une file qui fait le tour du hall.
    question: Pourquoi quelqu'un est-il déguisé en vous ?
  police_station:
    name: Accueil du commissariat
    detail: Laine humide et encre. Un touriste décrit encore son sac volé.
    question: Quel agent déteste les ordres venus d'ailleurs ?
  ice_rink:
    name: Patinoire
    detail: Caoutchouc froid, lames qui raclent et les slows de l'an dernier.
    question: Qu'est-ce qui est pris dans la glace ?
  flood_shelter:
    name: Abri des sinistrés
    detail: Des lits de camp dans un gymnase. La pluie martèle le toit.
    question: Qui relit de si près la liste des noms ?
  karaoke:
    name: Bar karaoké
    detail: Bière renversée et tambourins. Tout un bureau perd sa dignité.
    question: Qui a programmé votre chanson ?
  storage:
    name: Enchères au garde-meuble
    detail: Naphtaline et rideaux de fer. On se bouscule, torche en main.
    question: Quel box est plein de vos affaires ?
  maternity:
    name: Maternité
    detail: Veilleuses, ballons brillants et chaussons dans le couloir.
    question: Pourquoi tous les bébés se taisent-ils ?
  traffic_jam:
    name: Bouchon sur l'autoroute
    detail: L'air tremble sur les toits. On pique-nique sur le bitume.
    question: Qui remonte la file, voiture après voiture ?
  observatory:
    name: Observatoire
    detail: Lampes rouges et chocolat chaud. C'est la nuit des étoiles.
    question: Qu'est-ce qui traverse le ciel trop lentement ?
  bakery:
    name: Fournil à l'aube
    detail: Farine dans l'air, plaques brûlantes. Trois sœurs travaillent en silence.
    question: Qui frappe chaque matin à la porte de derrière ?
  phone_stall:
    name: Réparateur de mobiles
    detail: Fumée de soudure dans un passage bondé, un mur d'écrans fêlés.
    question: Que veut le patron contre un téléphone intraçable ?
  polling_station:
    name: Bureau de vote
    detail: Rideaux d'isoloir, parquet qui grince et une file patiente.
    question: Qui a déjà voté à votre place ?
  bathhouse:
    name: Hammam
    detail: Vapeur d'eucalyptus. De vieux amis bavardent sur le carrelage chaud.
    question: Qui d'autre a la même cicatrice ?
  drive_in:
    name: Cinéma en plein air
    detail: Haut-parleurs qui crachent, odeur de beurre, pare-brise embués.
    question: Quel message est glissé dans le film ?
  night_school:
    name: Cours du soir
    detail: Des adultes fatigués récitent des verbes irréguliers.
    question: Pourquoi parlez-vous si bien cette langue ?
  flea_market:
    name: Marché aux puces
    detail: Vieux cuir et bâches mouillées. On se jette sur chaque carton.
    question: Qui vend votre album de famille ?

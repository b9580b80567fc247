"""How rules are worded in French. The lists are model-made."""

from psirun_print.checker.languages.language import Language, word_set

_NUMBERS = "zéro un deux trois quatre cinq six sept huit neuf dix onze douze"
_OPPOSITES = "avant après, haut bas, fort faible, plus moins, premier dernier, meilleur pire"

FRENCH = Language(
    numbers={word: value for value, word in enumerate(_NUMBERS.split())}
    | {"une": 1, "un seul": 1, "une seule": 1, "une demi-douzaine de": 6, "vingt": 20},
    small_words=word_set(
        """le la les l de du des d au aux à ce cet cette ces c il ils elle elles on je j tu te t vous nous se
        s son sa ses ton ta tes votre vos leur leurs lui y en est es êtes sont être a as avez ont avoir fait
        et ou mais si que qu qui pour par sur dans avec peut peuvent chaque aucun aucune sans"""
    ),
    endings="ees|ee|es|ent|ez|er|s|e|x",
    negates_what_follows="0|aucune?|sans|ni|rien|nul|zéro|évite[zs]?|échappe[zs]?",
    negates_its_clause="ne|n['’]|pas|jamais",
    conjunction="et|mais|tandis que|alors que|sauf|car|ou",
    opposites=tuple(word_set(group) for group in _OPPOSITES.split(",")),
    through="à",
    either="(?:ou|et)(?: un)?",
    or_more="(?:ou|et) (?:plus|mieux)",
    or_less="(?:ou|et) moins",
    critical="(?:réussite )?critique",
    before_band=(
        "(?:sur|pour|avec) un (?:résultat|jet|dé) de|(?:sur|pour|avec) un|sur|résultats? de"
        "|(?:obt[ie]|pla[cç]|jou|pos|fai)[a-zé]{1,5} un"
    ),
    article="un|le",
    after_band="signifie|donne|indique|veut dire",
    before_name="(?:en|sur|dans|pour|à|au)(?: le| la| votre| ton| ta)?",
    dice=r"jets?|dés?|lance[rz]?|\d?d\d{1,3}|résultats?|faces?",
    table=r"le|la|les|l|de|du|des|d|table|tableau|jets?|dés?|\d?d\d{1,3}|résultats?|case|exemples?",
    anyone="personne|tout|tous|quelqu['’]|un|une",
    partitive="de|des|d['’]",
    condition="si|s['’]|quand|lorsque|sauf",
    hedge="(?:plus|moins|pire|mieux)(?: \\w+)? que|sauf|à moins|même|au lieu|\\w+raient|\\w+rait",
    digression="donc|mais|car|parce que|même si",
    always="toujours|dans tous les cas",
    otherwise="sinon|dans les autres cas",
    roles={
        "MJ": ("MJ", "meneur de jeu", "meneuse de jeu", "maître du jeu", "maître de jeu", "meneur"),
        "Joueur": ("joueur", "joueuse"),
        "Autres joueurs": ("autres joueurs", "autres joueuses", "autres"),
    },
    you="vous|tu|toi",
    handed_to="(?:(?:revient|va|est|appartient) )?(?:à|aux?)",
    at_least="au moins|(?:au |un )?minimum(?: de)?",
    at_most="au plus|jusqu['’]à|(?:au |un )?maximum(?: de)?",
    more_than="plus de",
    fewer_than="moins de",
    between="entre",
    qualifier="sur (?:votre|ton|ta|vos|tes|son|sa)|qui|concernant|par|de plus",
    pays="(?:coch|dépens|pay|coût|marqu)(?:e|es|ez|er|ent)",
    costs="coûte(?:nt)?|pèse|demande|vaut",
    in_order_to="(?:pour|par)(?: une?)?",
    field_label="coût|prix|récompense|exemple|note|effet|échec|réussite|total",
    auxiliary="est|es|êtes|sont|été|être|fait",
    section="section|chapitre|volet|annexe|encadré",
    see="voir(?: aussi)?|voyez|cf",
)

"""How rules are worded in English."""

from psirun_print.checker.languages.language import Language, word_set

_NUMBERS = "zero one two three four five six seven eight nine ten eleven twelve"
_OPPOSITES = "before after, highest lowest, high low, higher lower, more fewer less, most least, first last"

ENGLISH = Language(
    numbers={word: value for value, word in enumerate(_NUMBERS.split())}
    | {"a single": 1, "half a dozen": 6, "a half dozen": 6, "a dozen": 12, "twenty": 20},
    small_words=word_set(
        """a an the this that these those it its i me my you your he him his she her we our they them their
        is are am was were be been being has have had do does did get gets got go goes went will would can
        could may might must shall should of to in on at by for from with as into up and or but if then so
        than there here s t re ve ll d m don doesn isn aren won who what which when while each no
        without"""
    ),
    endings="ing|ed|es|ly|(?<!s)s|e",
    negates_what_follows="0|no|none|nobody|nothing|neither|nor|without|zero|avoids?|escapes?|fails?(?= to)",
    negates_its_clause=r"not|never|cannot|\w{2,6}n['’]t",
    conjunction="and|but|while|whereas|though|although|unless|because|so|or",
    opposites=tuple(word_set(group) for group in _OPPOSITES.split(",")),
    through="to|through|thru",
    either="(?:or|and)(?: an?)?",
    or_more="(?:or|and) (?:more|higher|better|above|over|up(?! to)|greater)",
    or_less="(?:or|and) (?:less|lower|worse|below|under|fewer)",
    critical="crit(?:ical)?(?: success)?",
    before_band=(
        "(?:on|for|with)(?: an?)? (?:results?|rolls?|die|score)(?: of)?|(?:on|for|with) an?|on"
        "|(?:results?|rolls?) of|(?:roll|play|place|put|assign|get|show|score)(?:s|ed|ing|ting)? an?"
        "|roll(?:s|ed|ing)?|(?:die|roll|result) (?:is|shows|reads|comes up)(?: an?)?"
    ),
    article="an?|the",
    after_band="means?|gives?|yields?|results?|is|leaves|lets|makes|moves|brings",
    before_name="(?:in|on|for|into|under|to)(?: the| your| a)?",
    dice=r"roll(?:s|ed|ing)?|die|dice|\d?d\d{1,3}|results?|faces?|bands?",
    table=r"the|a|an|your|table|chart|rolls?|rolling|die|dice|\d?d\d{1,3}|results?|outcomes?|box|examples?",
    anyone="(?:some|every|any)(?:one|body|thing)|all|things|one(?! )|nothing",
    partitive="of",
    condition="if|unless|when|where|suppose",
    hedge="than|unless|unlike|instead|even|might|would|could|below|above|except|had|wish|but for",
    digression="so|but|because|though|although|which",
    always="always|every (?:result|row|outcome)|all (?:results|rows|outcomes)|whatever|regardless",
    otherwise="otherwise|on (?:anything else|any other (?:result|roll))",
    roles={
        "GM": ("GM", "game master", "gamemaster", "game moderator", "referee", "MC"),
        "Player": ("player", "active player", "acting player", "rolling player", "roller"),
        "Other players": ("other players", "others", "other player", "another player", "everyone else"),
    },
    you="you|yours",
    handed_to="(?:(?:then )?(?:goes|passes|belongs|falls|is given) )?to|(?:is|rests|lies)(?: with)?",
    at_least="at least|(?:a )?minimum(?: of)?|min|as few as",
    at_most="at most|up to|(?:a )?maximum(?: of)?|max|as many as|a limit of|limited to|capped at",
    more_than="more than|over|exceed",
    fewer_than="(?:fewer|less) than|under",
    between="between",
    qualifier="about|that|which|on your|from|per|answered|left|more|must|may|should",
    pays="(?:mark|spend|pay|cost|take|suffer|use|weigh)(?:s|ing)?",
    costs="(?:will |always |only )?(?:costs?|takes|weighs|requires|is worth|counts as)|for",
    in_order_to="(?:to|for|per|when you)(?: (?:make|take|use|get))?(?: an?| each| the)?",
    field_label="cost|price|reward|example|note|effect|failure|success|special|requires|upkeep|total",
    auxiliary=r"is|are|was|were|be|been|being|get|gets|got|getting|\w+['’](?:re|s|m)",
    section="section|chapter|panel|appendix|sidebar",
    see="see(?: also)?|refer to|described in|explained in",
)

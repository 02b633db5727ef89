"""The small words that hold a sentence together. WordNet has only nouns, verbs, adjectives and adverbs."""

_PREPOSITIONS = """
    aboard about above across after against along alongside amid amidst among amongst around as astride at
    atop before behind below beneath beside besides between betwixt beyond by circa despite down during except
    for from in inside into like near of off on onto out outside over past per since than through throughout
    thru till to toward towards under underneath unlike until unto up upon versus via with within without
"""
_PRONOUNS = """
    I me my mine myself you your yours yourself yourselves he him his himself she her hers herself it its
    itself we us our ours ourselves they them their theirs themselves oneself thee thou thy thine thyself ye
    who whom whose whoever whomever whosoever what whatever which whichever this that these those anybody
    anyone anything everybody everyone everything nobody none nothing somebody someone something others
"""
_DETERMINERS = "a an the all any both each either every few many much more most neither no some such"
_CONJUNCTIONS = """
    and or nor but yet so albeit although because else how if lest not then there though unless when whence
    whenever where whereas whereby wherein whereof whereupon wherever whether while whilst whither why
"""
_AUXILIARIES = """
    am is are was were be been being do does did have has had can cannot could may might must ought shall
    should will would doth hast hath shalt ain't aren't can't couldn't didn't doesn't don't hadn't hasn't
    haven't isn't mustn't shouldn't wasn't weren't won't wouldn't
"""
_INTERJECTIONS = """
    ah aha ahem ahoy alas amen aw aye bah eh er gee golly gosh ha hey hi hmm ho huh hurray lo nah nope oh oho
    oops ouch ow phew psst rah shh shoo tsk ugh uh um whee whew whoa whoops yay yeah yep yes yikes yo yuck yum
"""
_FILLERS = """
    also another born certain especially etc famous get item kind known often one other sometimes sort thing
    type typically use usually various very word
"""

PREPOSITIONS = frozenset(_PREPOSITIONS.split())
FUNCTION_WORDS = PREPOSITIONS.union(*map(str.split, [_PRONOUNS, _DETERMINERS, _CONJUNCTIONS, _AUXILIARIES]))
INTERJECTIONS = frozenset(_INTERJECTIONS.split())
# The words of a clue or a gloss that say nothing about its subject.
VAGUE_WORDS = FUNCTION_WORDS.union(_FILLERS.split())
# The words that only frame a clue, as in "something you might find at a beach".
_FRAMING = """
    associated buy bought common commonly everyday familiar find finds found gets go goes make makes means
    need needed needs people person popular put related see seen sees take takes uses want wants way
"""
FRAMING_WORDS = frozenset(_FRAMING.split())

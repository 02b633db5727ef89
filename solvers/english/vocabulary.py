"""Classes of words, by how much of a puzzle they can carry."""

from typing import NamedTuple

from db.text.nouns import word_set


class Glossary(NamedTuple):
    """What a database knows of one text's words."""

    own_sets: frozenset[str]
    nouns: frozenset[str]
    unknown: frozenset[str]  # Neither words nor names.


# These may be passed over anywhere.
IDLE = word_set("""
    actually again also amazingly anywhere basically certain completely conveniently curiously entire even
    exact exactly finally full further indeed interestingly itself just kindly maybe merely now oddly ok
    okay own particular perfectly perhaps please pls precisely quickly quite rather really remarkably
    respective respectively roughly simply somewhere specific still strangely suitably surprisingly thanks
    themselves then very whole yet""")
SMALL = word_set("""
    's a about above across after all along am among an and another any anything are around as at be
    because been before behind being between both but by can could did do does down during each either
    else every for from had has have he her here him his how i if in inside into is it its like many may
    me might more most much must my near of off on once ones only onto or other others our out over plus
    same she should so some somebody someone something such than that the their them there these they this
    those through to too under up upon us was we were what when where which while who whom whose will with
    within would you your""")
NEGATIONS = word_set("not no never without neither nor none except excluding lacking nothing non")
# These are about the wordplay, so they are never a clue to meaning.
OF_WORDPLAY = word_set("""
    aloud alphabet alphabetical alphabetically anagram anagrammed anagrams antonym antonyms backward
    backwards compound consecutive consecutively consonant consonants delete doubled homophone homophones
    hyphenated initials insert inserted inserting last least letter letters longest middle minus
    palindrome palindromes palindromic pangram phonetically plural position positions pronounced
    pronunciation rearrange rearranged rearranging remaining repeated repeating resulting reverse reversed
    reversing rhyme rhymes rhyming scramble scrambled shortest silent singular spell spelled spelling
    spellingbee spells spelt spoonerism spoonerize syllable syllables synonym synonyms tense twice
    unscramble vowel vowels wordle""")
# These often are, so a clue that holds one is doubtful.
DOUBTFUL = word_set("""
    add am and become becomes begin beginning begins behead but change contain containing contains double
    drop end ending ends final find flip get has have hidden i if initial jumble ladder lose loses me mean
    meaning means move my name names opposite order phrase put read remove replace result same say shift
    shuffle solve sound sounds start starting starts swap switch take think we whose will word words""")
# The step that each word hints at, where its wording is not understood.
STEPS = {
    word: step
    for step, words in {
        "add": "add insert put",
        "change": "change replace shift substitute turn",
        "drop": "cross delete drop remove subtract",
        "scramble": "anagram arrange exchange mix move rearrange reverse scramble swap switch",
    }.items()
    for word in words.split()
} | {"double": "add"}
# Unless more is said of them, these are about the puzzle, and are not things to be found.
OF_PUZZLES = word_set("""
    apostrophe blank case center challenge end everything example form gap group half hyphen kind mind order
    pair part position property puzzle result set side single sort space spot start string time total type
    way""")
FAMOUS = word_set("""
    acclaimed beloved bestselling celebrated classic famed famous great iconic known leading legendary
    major notable noted popular prominent renowned""")
# These narrow nothing that a search could use, since the best-known answer comes first anyway.
EMPTY = (
    IDLE
    | FAMOUS
    | word_set("""
    actual always appropriate associated basic best closely common commonly contemporary current
    currently deceased different especially everybody everyday everyone fairly familiar famously find
    former found frequently generally good highly knows late legal likely little living longer lowercase
    mostly new normally nowadays often ordinary original past possible present pretty probably proper real
    recently regular related see seen shorter simple single smaller solid sometimes standard today
    traditionally typical typically uncapitalized unhyphenated unrelated usually valid well widely""")
)
# Nor do these, as words of a clue.
FRAMING = EMPTY | word_set(
    "need want looking help thank hi hello hey used name describe describes describing called"
)
# A noun phrase ends at one of these.
PLACEHOLDERS = word_set("""
    answer answers anything expression expressions item items object objects one ones phrase phrases
    somebody someone something term terms thing things word words""")

_IRREGULAR = {"struck": "strike", "taken": "take", "said": "say", "spoken": "speak", "written": "write"}
_IRREGULAR |= {"made": "make", "spelt": "spell", "hidden": "hide", "broken": "break", "left": "leave"}
_IRREGULAR |= {"has": "have", "found": "find", "got": "get", "stuck": "stick", "built": "build"}


def stems(word: str) -> set[str]:
    """Each word of which this could be a form. Most are no words, and so match nothing."""
    found = {word, _IRREGULAR.get(word, word)}
    for ending in ("s", "es", "ed", "ing"):
        if word.endswith(ending) and len(stem := word.removesuffix(ending)) > 1:
            found |= {stem, stem[:-1] + "y" if stem[-1] == "i" else stem}
            if ending in ("ed", "ing"):
                found |= {stem + "e", stem[:-1] if stem[-1] == stem[-2] else stem}
    return found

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
    actually also amazingly again basically certain completely conveniently curiously entire even exact exactly
    finally full further indeed interestingly itself just kindly maybe merely now oddly ok okay own particular
    perfectly perhaps please pls precisely quickly quite rather really remarkably respective respectively
    roughly simply somewhere specific still strangely suitably surprisingly thanks themselves then very whole
    yet""")
SMALL = word_set("""
    's a about above across after all along am among an and another any anything are around as at be because
    been before behind being between both but by can could did do does down during each either else every for
    from had has have he her here him his how i if in inside into is it its like many may me might more most much
    must my near of off on once ones only onto or other others our out over plus same she should so some
    somebody someone something such than that the their them there these they this those through to too under
    up upon us was we were what when where which while who whom whose will with within would you your""")
NEGATIONS = word_set("not no never without neither nor none except excluding lacking nothing non")
# These are about the wordplay, so they are never a clue to meaning.
OF_WORDPLAY = word_set("""
    letter letters vowel vowels consonant consonants syllable syllables alphabet alphabetical alphabetically
    anagram anagrams anagrammed rearrange rearranged rearranging scramble scrambled unscramble backward backwards
    reverse reversed reversing spell spells spelled spelling spelt rhyme rhymes rhyming homophone homophones
    synonym synonyms antonym antonyms palindrome palindromes palindromic spoonerism spoonerize phonetically
    pronounced pronunciation aloud consecutive consecutively doubled repeated repeating initials plural singular
    last middle position positions remaining resulting insert inserted inserting delete hyphenated silent twice
    longest shortest least tense wordle spellingbee pangram minus""")
# These often are, so a clue that holds one is doubtful.
DOUBTFUL = word_set("""
    add become becomes begin beginning begins change contain containing contains double drop end ending ends
    final get hidden initial mean meaning means move name names opposite order phrase put read remove replace
    result same say shift sound sounds start starting starts swap switch take will word words whose and but if
    think has have i me my we am find solve lose loses jumble behead shuffle flip ladder""")
FAMOUS = word_set("""
    famous famed noted notable celebrated renowned prominent popular major leading legendary classic beloved great
    iconic known bestselling acclaimed""")
# These narrow nothing that a search could use, since the best-known answer comes first anyway.
EMPTY = (
    IDLE
    | FAMOUS
    | word_set("""
    well best widely commonly common familiar everyday ordinary uncapitalized unhyphenated lowercase simple
    regular single solid smaller little basic shorter longer compound real actual current former living late deceased standard typical
    new different often usually sometimes typically frequently generally probably likely especially famously
    always mostly normally traditionally highly closely recently currently everyone everybody knows past present
    today contemporary nowadays possible valid legal proper good fairly pretty unrelated found find seen see
    associated related appropriate""")
)
# Nor do these, as words of a clue.
FRAMING = EMPTY | word_set(
    "need want looking help thank hi hello hey used name describe describes describing called"
)
# A noun phrase ends at one of these.
PLACEHOLDERS = word_set("""
    thing things something anything someone somebody word words phrase phrases term terms expression expressions
    item items object objects answer answers one ones""")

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

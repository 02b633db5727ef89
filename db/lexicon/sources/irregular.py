"""The inflections that the tables lack or get wrong."""

import re

# Nouns that can be their own plural. The inflection table does not tell them from mass nouns.
_UNCHANGED = """
    aircraft antelope barracks bass biceps bison bream buffalo caribou carp chamois chassis cod corps craft
    crossroads deer elk flounder forceps gallows grouse haddock hake halibut headquarters herring hertz
    hovercraft innings Iroquois mackerel means mews miniseries moose offspring patois perch pike plaice
    pollock precis quadriceps quail reindeer rendezvous salmon samurai series sheep shrimp Sioux spacecraft
    species squid subspecies swine Swiss tilapia triceps trout tuna watercraft yen yuan
"""
UNCHANGED_PLURAL = re.compile(rf"(?i:{'|'.join(_UNCHANGED.split())})|[a-z]*fish|[A-Z][a-z]+ese")
# Verbs that can be their own past or participle, beyond those that the table has.
UNCHANGED_PAST = re.compile(r"[a-z]*(cast|run)|sweat|(cross|inter)cut|(over|under)(bid|set)|(be|out)spread")
PLURALS = {
    "person": ["people", "persons"],
    "still life": ["still lifes"],
    "double bass": ["double basses"],
    "string bass": ["string basses"],
    "red herring": ["red herrings"],
    "chapman": ["chapmen"],
    "Secretary General": ["Secretaries General"],
    "faux pas": ["faux pas"],
    "femme fatale": ["femmes fatales"],
    "free-for-all": ["free-for-alls"],
    "good-for-nothing": ["good-for-nothings"],
}

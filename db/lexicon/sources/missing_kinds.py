"""Everyday kinds of things that WordNet lacks, or files elsewhere. The table is model-labelled."""

from db.lexicon.sources.wordnet import NOUN, Link, Synset, WordNet

# A noun as recipes name it, and its kinds. A noun may take several lines.
_KINDS = """
    apple: Fuji, Gala, Honeycrisp, Pink Lady
    berry: acai, goji berry
    board game: Battleship, Candy Land, Clue, Othello, Risk, Stratego
    bread: ciabatta, focaccia, roti, sourdough, tortilla
    card game: crazy eights, spades, Texas hold 'em, Uno
    cheese: Asiago, burrata, Colby, feta, fontina, halloumi, Havarti, Manchego, Monterey Jack, paneer
    cheese: pecorino, pepper jack, provolone, queso fresco, Romano
    cocktail: Bellini, caipirinha, cosmopolitan, Gibson, gin and tonic, highball, Long Island iced tea
    cocktail: mai tai, mimosa, mint julep, mojito, Moscow mule, Negroni, pina colada, tequila sunrise
    cocktail: Tom Collins
    coffee: Americano, cold brew, flat white, macchiato
    cookie: biscotti, macaron, snickerdoodle
    dancing: bossa nova, disco, electric slide, hokey pokey, hora, jive, lambada, limbo, line dance
    dancing: macarena, merengue, moonwalk, salsa
    dessert: baklava, brownie, cannoli, cheesecake, creme brulee, cupcake, gelato, panna cotta, pie
    dog: Akita, Australian shepherd, bichon frise, cockapoo, goldendoodle, Havanese, Jack Russell terrier
    dog: Labrador, labradoodle, pit bull, shar-pei, Shiba Inu, Yorkie
    domestic cat: Burmese, calico, Himalayan, Maine coon, Persian, ragdoll, Russian blue, Scottish fold
    domestic cat: sphynx
    edible nut: macadamia
    gem 2: pearl, tanzanite
    hat: baseball cap, beanie, beret, cap, fez
    herb 2: lemongrass
    martial art: capoeira, kendo, Krav Maga, Muay Thai
    pasta 2: angel hair, bucatini, capellini, elbow macaroni, fusilli, orecchiette
    pasta 2: pappardelle, rotini
    sandwich: cheesesteak, French dip, grilled cheese, panini, patty melt, tuna melt
    sauce: Alfredo, chimichurri, ketchup, salsa, sriracha, tahini, teriyaki sauce
    sausage: andouille, kielbasa
    shoe: boot, clog, high heel, mule, slipper
    soup: miso soup, onion soup, pho, ramen, tomato soup
    spice 2: anise, caraway seed, cardamom, cayenne, chili powder, coriander, cumin, curry powder
    spice 2: paprika, pepper, saffron, turmeric
    sport: biathlon, bowling, curling, darts, fencing, karate, kayaking, kickboxing, luge, pickleball
    sport: sailing, snowboarding, table tennis, triathlon, weightlifting
    tea: black tea, chai, Darjeeling, Earl Grey, green tea, matcha, oolong, rooibos
    wine: Malbec, Moscato, pinot grigio, prosecco, Shiraz, Syrah
"""


def add_missing_kinds(wordnet: WordNet) -> None:
    """Make each a kind of its noun, so that sets, `kind` and `like` all gain it."""
    for line in _KINDS.strip().splitlines():
        reference, _, names = line.strip().partition(": ")
        noun = wordnet.noun(reference)
        for name in names.split(", "):
            kind = _same_thing(wordnet, name, noun) or _new_sense(wordnet, name, noun)
            noun.links.append((Link.NARROWER, kind, "0000"))
            kind.links.append((Link.BROADER, noun, "0000"))


def _same_thing(wordnet: WordNet, name: str, noun: Synset) -> Synset | None:
    """The first sense in the noun's own file: cumin the seasoning, and not the plant."""
    senses = wordnet.senses.get(name.lower(), {})
    alike = (synset for synset in senses if synset.file == noun.file and name in synset.lemmas[:2])
    return min(alike, key=senses.__getitem__, default=None)


def _new_sense(wordnet: WordNet, name: str, noun: Synset) -> Synset:
    gloss = f"a kind of {noun.lemmas[0]}"
    synset = Synset(len(wordnet.synsets), NOUN, noun.file, [name], gloss, gloss, False, False)
    wordnet.synsets.append(synset)
    senses = wordnet.senses[name.lower()]
    senses[synset] = 1 + sum(each.part == NOUN for each in senses), 0
    return synset

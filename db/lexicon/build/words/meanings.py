"""The synsets that each spelling can mean."""

from collections import defaultdict

from db.lexicon.build.senses import Senses
from db.lexicon.build.vocabulary import Inflections
from db.text.letters import fold

_POINTS_TO_HALVE = 25  # Of fame. A sense used a twenty-fifth as much as the commonest counts half.

Readings = dict[str, dict[int, float]]  # By letters, each synset's id and weight. The commonest weighs 1.


def readings(senses: Senses, inflections: Inflections) -> Readings:
    fames: dict[str, dict[int, float]] = defaultdict(dict)
    for synset, its_senses in senses.of.items():
        for name, fame, _, _, _ in its_senses:
            fames[name][synset.id] = fame
            for _, form, form_fame in inflections.get((name, synset.part), ()):
                if form_fame > 18:
                    fames[form].setdefault(synset.id, fame - 8)
        if person := senses.people.get(synset):
            for name in filter(None, [person.surname, *person.aliases]):
                fames[name][synset.id] = person.fame - 10
    by_letters: Readings = {}
    for name, by_synset in fames.items():
        letters = fold(name)
        by_letters[letters] = by_synset | by_letters[letters] if letters in by_letters else by_synset
    for by_synset in by_letters.values():
        best = max(by_synset.values())
        for synset_id, fame in by_synset.items():
            by_synset[synset_id] = round(0.5 ** ((best - fame) / _POINTS_TO_HALVE), 2)
    return dict(sorted(by_letters.items()))

import random
from collections import Counter

from db.deadline import Deadline
from solvers.search.letter_index import LetterIndex


def test_the_bits_agree_with_counting_letters():
    rng = random.Random(1)

    def text():
        return "".join(rng.choices("aabc1", k=rng.randrange(7)))

    for count in (0, 1, 5, 200):
        texts = [text() for _ in range(count)]
        letter_index = LetterIndex(texts, Deadline(1))
        for at_hand in (text() for _ in range(50)):
            expected = [index for index, each in enumerate(texts) if Counter(each) <= Counter(at_hand)]
            assert list(letter_index.within(at_hand)) == expected

import pytest

from db.browse.meaning import sets_meaning


@pytest.mark.parametrize(
    ("text", "best"),
    [
        ("cheese", 'kind("cheese")'),
        ("Sandwiches", 'kind("sandwiches")'),
        ("movie star", "actor"),
        ("celebrity", "person"),
        ("a famous person", "person"),
        ("Body Parts", "body_part"),
        ("movie", "film"),
        ("towns", "city"),
        ("listen", None),
        ('"', None),
    ],
)
def test_a_noun_leads_to_a_term_that_has_members(lexicon, text, best):
    terms = sets_meaning(lexicon._connection, text)
    assert terms[:1] == ([best] if best else [])
    assert all(lexicon.solve(term, limit=1).answers for term in terms)

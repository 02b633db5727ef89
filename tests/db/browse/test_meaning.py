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
        ("world capital", "capital"),
        ("capital of a country", "capital"),
        ("US president", "president"),
        ("city in the United States", "us_city"),
        ("U.S. state capitals", "state_capital"),
        ("car brand", "car"),
        ("make of automobile", "car"),
        ("part of the human body", "body_part"),
        ("boy's name", "male_name"),
        ("women's first names", "female_name"),
        ("movie title", "film"),
        ("a piece of clothing", "clothing"),
        ("species of bird", "bird"),
        ("type of film", 'kind("type of film")'),
        ("dog breed", 'kind("dog breed")'),
        ("board game", 'kind("board game")'),
        ("hotel chain", 'kind("hotel chain")'),
        ("French president", 'kind("french president")'),
        ("listen", None),
        ('"', None),
    ],
)
def test_a_noun_leads_to_a_term_that_has_members(lexicon, text, best):
    terms = sets_meaning(lexicon._connection, text)
    assert terms[:1] == ([best] if best else [])
    assert all(lexicon.solve(term, limit=1).answers for term in terms)

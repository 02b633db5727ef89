"""What we believe of a name, given all that its sources claim. These rules are pure.

lists      what a list's title and a section of it can show
witnesses  each source's claims, with their weights
sets       the memberships that the claims bear out
facts      the same for where a person is from
life       the same for years of birth and death
verdict    all of that together
spellings  whether a link's words are another name
fame       a crawled name's fame
sameness   whether two names are one thing
"""

import pytest

from crawler.extract import ListEntry
from tests.crawler.extract.markup import names, read

FLAG = '<span class="flagicon"><a href="/wiki/France"><img></a></span>'
OTHER_WIKI = '<a class="extiw" href="https://de.wikipedia.org/wiki/Ann_Lee">de</a>'


@pytest.mark.parametrize(
    "bullet",
    [
        "[[Ann Lee]] (1901–1950), poet at [[Oak University]]",
        "[[Ann Lee]], [[Prime Minister]] and [[Oak Prize|Oak Laureate]]",
        "Ann Lee, poet",
        "Ann Lee – editor of ''[[Elm]]''",
        "Ann Lee served as mayor",
        "'''Ann Lee''' Poet And Spy",
        "[[?Ann Lee]]",
        f"{FLAG} [[Ann Lee]]",
        f"{FLAG} [[France]]: [[Ann Lee]]",
        f'[[?Ann Lee]]<span class="noprint">&nbsp;[{OTHER_WIKI}]</span>',
        f"Ann Lee ({OTHER_WIKI})",
        "[[1901]]–1905: [[Ann Lee]] ([[Whig]])",
        "1901 Ann Lee",
        "Ann Lee 1901–05",
        "12. [[Ann Lee]]",
        "[[Wing Commander]] [[Ann Lee]]",
        "[[Sir]] [[Ann Lee]]†",
        "Captain Ann Lee",
        "President – [[Ann Lee]]",
        "[[Ann Lee]] was killed by [[Bo Ray]]",
        "[[Ann Lee]], head of a firm that was founded by [[Bo Ray]]",
    ],
)
def test_the_name_is_the_subject_of_its_bullet(bullet):
    assert names("List of poets", f"* {bullet}") == ["Ann Lee"]


@pytest.mark.parametrize(
    ("subject", "bullet", "wanted"),
    [
        ("films", "''[[Elm (film)|Elm]]'' (1990), by [[Ann Lee]]", "Elm"),
        ("films", "''[[2001: An Elm Odyssey]]''", "2001: An Elm Odyssey"),
        ("films", "1990: ''Elm, Oak and Ash''", "Elm, Oak and Ash"),
        ("songs", '"Elm (Is a Tree)" – [[Ann Lee]]', "Elm (Is a Tree)"),
        ("novels", "[[Ann Lee]] – ''[[Elm]]''", "Elm"),
        ("novels", "[[Ann Lee]], ''Elm'' (1990)", "Elm"),
        ("compositions", "Op. 12: Elm Sonata", "Elm Sonata"),
        ("Elm characters", "[[Ann Lee]] as Juliet Oak", "Juliet Oak"),
        ("birds", "[[Magpie]], ''Pica pica''", "Magpie"),
        ("genera", "†''[[Elmia]]'' <small>Lee, 1901</small>", "Elmia"),
        ("cars", "[[Ford]] Mustang (1964)", "Ford Mustang"),
        ("drinks", "[[Peru]]: [[Pisco]]", "Pisco"),
        ("drinks", f"{FLAG} [[France]] [[Pastis]]", "Pastis"),
        ("companies", "Oak, Inc., a bakery", "Oak, Inc."),
        ("banks", "[[Oakbank]] S.A.", "Oakbank"),
        ("disasters", "1906 earthquake", "1906 earthquake"),
    ],
)
def test_works_and_things_are_named_whole(subject, bullet, wanted):
    assert names(f"List of {subject}", f"* {bullet}") == [wanted]


def test_an_entry_carries_its_clues():
    page = "== Trees ==\n=== Tall ===\n* ''[[Elm (film)#Sequel|Elm]]'' – a western\n* [[?Oak]]"
    assert read("List of films", page).entries == [
        ListEntry(
            "Elm", "Elm (film)", "Tall", ("Trees", "Tall"), fragment=True, italic=True, note="a western"
        ),
        ListEntry("Oak", None, "Tall", ("Trees", "Tall")),
    ]


def test_names_may_be_inverted_single_or_in_lower_case():
    page = "* Lee, Ann B. (1901), poet\n* Sappho, Greek poet\n* Cato, Senator\n* [[bo ray]]\n* [[Cy Day]]"
    assert names("List of poets", page) == ["Lee, Ann B.", "Sappho", "Cato", "bo ray", "Cy Day"]


def test_a_bullet_can_name_partners():
    assert names("List of poets", "* [[Ann Lee]], [[Bo Ray]] and [[Cy Day]], siblings") == [
        "Ann Lee",
        "Bo Ray",
        "Cy Day",
    ]


def test_nested_bullets_count_and_their_labels_do_not():
    page = """
        * [[France]]
        ** [[Brie]]
        *** [[Brie de Meaux]]
        * Blue cheeses
        ** [[Stilton]]
        * Family: [[Caseidae]]
        ** [[Edam]]
    """
    assert names("List of cheeses", page) == ["Brie", "Brie de Meaux", "Stilton", "Edam"]


def test_details_under_a_person_are_not_people():
    page = """
        * [[Ann Lee]]
        ** Title: Ambassador Extraordinary
        ** Appointed: May 1, 1901
        ** Presented credentials: May 9, 1901
        ** ''[[Elm Days]]''
        * [[Bo Ray]]
        ** [[Cy Day]] (acting)
    """
    assert names("List of ambassadors", page) == ["Ann Lee", "Bo Ray", "Cy Day"]


def test_known_labels_show_that_the_others_are_labels_too():
    page = """
        * [[France]] – [[Ann Lee]], Queen
        * [[Kingdom of Elm]] ([[List of kings of Elm|complete list]]) –
        ** [[Bo Ray]], King
        * [[Peru]]
        ** President – [[Cy Day]]
        * [[Wessex]] – [[Di Fox]], Queen
    """
    assert names("List of state leaders in 900", page) == ["Ann Lee", "Bo Ray", "Cy Day", "Di Fox"]


@pytest.mark.parametrize(
    "frame",
    [
        '<div class="div-col">\n* [[Oak]]\n* [[Ash]]\n</div>',
        "<table><tr><td>\n* [[Oak]]\n</td><td><div>\n# [[Ash]]\n</div></td></tr></table>",
        '<div class="mw-collapsible-content" style="display:none">\n* [[Oak]]\n* [[Ash]]\n</div>',
        "; Hardwoods\n* [[Oak]]\n* Ash",
        "; [[Oak]]\n: A tree of [[Europe]].\n; Ash\n: Another.",
        ": [[Oak]]\n: [[Ash]]",
        '<ul class="gallery"><li><div class="thumb"><img></div><div class="gallerytext"><p>[[Oak]]</p></div>'
        '</li><li><div class="thumb"><img></div><div class="gallerytext">Ash</div></li></ul>',
    ],
)
def test_columns_definitions_and_galleries_are_lists(frame):
    assert names("List of trees", frame) == ["Oak", "Ash"]


@pytest.mark.parametrize(
    "aside",
    [
        "* [[Extinct]] kinds are marked.\n== Kinds ==",
        "== Gallery ==\n* Autumn Leaves\n== Kinds ==",
        "== In popular culture ==\n* [[Groot]]\n== Kinds ==",
        "== Key ==\n* Native\n== Kinds ==",
        "== Kinds ==\n* Bold indicates a native\n",
        "== Kinds ==\n: [[Palms]] are left out.\n",
        '== Kinds ==\n<ul class="gallery"><li>Autumn Leaves</li></ul>',
        "== Books ==\n* <cite>Lee, Ann. Trees.</cite>\n== Kinds ==",
    ],
)
def test_what_explains_or_illustrates_the_list_is_left_out(aside):
    assert names("List of trees", f"{aside}\n* [[Oak]]\n* [[Ash]]") == ["Oak", "Ash"]


def test_a_side_topic_counts_where_the_title_asks_for_it():
    page = "== Fictional elms ==\n* [[Groot]]\n== Oaks ==\n* [[Oak]]\n* [[Ash]]"
    assert names("List of fictional trees", page) == ["Groot", "Oak", "Ash"]


@pytest.mark.parametrize("field", ["Literature", "Fiction", "Resources and energy", "Gallery owners"])
def test_a_field_of_work_is_no_appendix(field):
    page = f"== Sport ==\n* [[Ann Lee]]\n* [[Bo Ray]]\n== {field} ==\n* [[Cy Day]]"
    assert names("List of people from Elm", page) == ["Ann Lee", "Bo Ray", "Cy Day"]


def test_a_list_of_people_keeps_no_prizes_or_schools():
    page = """
        == Winners ==
        * [[Ann Lee]]
        * [[Bo Ray]]
        * [[Oak University]]
        * [[Cy Day]]
        * [[Mary of the United Kingdom]]
        * [[Di Fox]]
        == Ann Lee ==
        * [[Golden Acorn]]
        == Prizes ==
        * [[Elm Award for Best Song|Best Song]]
    """
    assert names("List of poets", page) == [
        "Ann Lee",
        "Bo Ray",
        "Cy Day",
        "Mary of the United Kingdom",
        "Di Fox",
    ]


def test_a_title_that_only_sounds_like_people_loses_nothing():
    assert names("List of media players", "* [[Oak Player 2]]\n* [[Elm Media Center]]") == [
        "Oak Player 2",
        "Elm Media Center",
    ]


def test_characters_come_from_headings_bold_leads_terms_and_bullets():
    page = """
        '''Elm''' is a sitcom.
        == Main characters ==
        === Major Oak ===
        <div class="hatnote">Main article: [[Major Oak (character)]]</div>
        : Voiced by: [[Ann Lee]]
        '''Major Oak''' is a soldier.
        === Others ===
        '''Juliet Ash''' runs the bar.
        ; Fir
        Fir is a dog.
        == Minor characters ==
        * '''Yew''' ([[Bo Ray]]) is a cat.
        == Reception ==
        Critics liked it.
    """
    assert names("List of Elm characters", page) == ["Major Oak", "Juliet Ash", "Fir", "Yew"]
    assert read("List of Elm characters", page).entries[0].article == "Major Oak (character)"


def test_headings_are_entries_only_on_a_list_that_has_nothing_else():
    trees = ["Oak", "Ash", "Elm", "Fir", "Yew"]
    page = "".join(f"== {tree} ==\nIt is tall.\n" for tree in trees)
    assert names("List of trees", page) == trees
    assert names("Forest", page) == []
    assert names("List of trees", page + "* [[Larch]]\n" * 9) == ["Larch"] * 9


def test_a_few_bullets_under_each_of_many_headings_only_describe_them():
    papers = [f"Paper {letter * 2}" for letter in "ABCDEFGHIJKLMNOPQRSTUV"]
    page = "".join(f"== {paper} ==\n* [[Ann Lee]]\n* Online copy\nIt began a field.\n" for paper in papers)
    assert names("List of publications", page) == papers


@pytest.mark.parametrize("separator", [", ", " · ", " – ", " (rare)<br>"])
def test_a_paragraph_of_links_is_a_list(separator):
    trees = ["Oak", "Ash", "Elm", "Fir", "Yew"]
    page = "[[Trees]] grow in [[soil]] and need [[rain]].\n" + separator.join(f"[[{tree}]]" for tree in trees)
    assert names("List of trees", page) == trees


def test_names_among_links_to_other_lists_are_kept():
    others = [f"* [[List of poets of {year}]]" for year in range(1900, 1912)]
    assert names("List of poets", "\n".join(["* [[Zorba Quill]]", *others[:2]])) == ["Zorba Quill"]
    assert names("List of poets", "\n".join(["* [[Ann Lee]]", "* [[Poetry Prizes]]", *others])) == ["Ann Lee"]


@pytest.mark.parametrize(
    ("subject", "link", "article"),
    [
        ("countries", "Patent law of Thailand|Thailand", None),
        ("countries", "Thailand at the Olympics|Thailand", None),
        ("countries", "Thai cuisine|Thailand", None),
        ("cities", "Transport in Dayton|Dayton", None),
        ("countries", "Georgia (country)|Georgia", "Georgia (country)"),
        ("battles", "Battle of Hastings|Hastings", "Battle of Hastings"),
    ],
)
def test_an_article_on_one_side_of_a_thing_is_not_the_thing_s_own(subject, link, article):
    [entry] = read(f"List of {subject}", f"* [[{link}]]").entries
    assert (entry.name, entry.article) == (link.partition("|")[2], article)


@pytest.mark.parametrize(
    "line", ["Burma → Myanmar (1989)", "[[Burma]] (1948) → [[Myanmar]] (1989)", "[[Burma]] -> Myanmar"]
)
def test_both_names_of_a_renamed_thing_count(line):
    assert names("List of renamed countries", f"* {line}") == ["Burma", "Myanmar"]
    assert names("List of renamed countries", f"! Name\n| {line}") == ["Burma", "Myanmar"]


def test_both_columns_of_renamed_things_count():
    table = "! Former name || Current name || Year\n| [[Burma]] || [[Myanmar]] || 1989"
    assert names("List of renamed countries", table) == ["Burma", "Myanmar"]


@pytest.mark.parametrize("subject", ["Elm College alumni", "Elm Prize winners", "things"])
@pytest.mark.parametrize(
    "line",
    [
        "A co-founder and first president of the Owl Society",
        "A co-founder and first president of the [[Owl Society]]",
        "A founder of [[Owl Books]]",
    ],
)
def test_a_description_with_no_name_is_no_entry(subject, line):
    assert names(f"List of {subject}", f"* [[Ann Lee]]\n* {line}") == ["Ann Lee"]


def test_a_saying_is_a_whole_sentence():
    sayings = ["A still elm is a tall elm", "If it creaks, it stands"]
    assert names("List of proverbs", "\n".join(f"* {each}" for each in sayings)) == sayings


def test_a_list_of_an_unknown_people_is_read_as_people():
    assert names("List of Zulus", "* Sir Tom Hale, king\n* [[Ann Lee]]") == ["Tom Hale", "Ann Lee"]


def test_bullets_that_have_lost_their_list_are_read():
    assert names("List of poets", "<div><li>[[Ann Lee]], poet</li><li>Bo Ray</li></div>") == [
        "Ann Lee",
        "Bo Ray",
    ]


@pytest.mark.parametrize("years", ["1901–1905", "1901–05", "1901–present", "1901–1905:", "1901 –", "1901–"])
def test_an_unlinked_name_follows_a_span_of_years(years):
    assert names("List of mayors of Elm", f"* {years} Ann Lee") == ["Ann Lee"]


def test_a_station_follows_its_frequency():
    assert names("List of radio stations", "* 98.5 FM – [[Oak Radio]], Elm") == ["Oak Radio"]

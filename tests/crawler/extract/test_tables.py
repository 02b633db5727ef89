import pytest

from tests.crawler.extract.markup import names, read

FLAG = '<span class="flagicon"><a href="/wiki/France"><img></a></span>'


@pytest.mark.parametrize(
    ("subject", "headers", "row", "wanted"),
    [
        (
            "mayors of Elm",
            "No. || Party || Mayor || Deputy mayor",
            "1 || [[Whig]] || [[Ann Lee]] || [[Bo Ray]]",
            "Ann Lee",
        ),
        ("premiers of Elm", "Monarch || Name", "[[Bo Ray]] || Ann Lee", "Ann Lee"),
        (
            "envoys to Elm",
            "Title || Representative || Appointed by",
            "Envoy || [[Ann Lee]] || [[Bo Ray]]",
            "Ann Lee",
        ),
        ("popes", "Name: English · Latin || Personal name", "[[Leo II]]<br>LEO || Bo Ray", "Leo II"),
        ("kings of Elm", "House || Name<br>Lifespan", "[[Tudor]] || [[Hal II]]<br>1500–1550", "Hal II"),
        (
            "Elm draft picks",
            "Pick || Team name || Player name",
            "7 || [[Oak Owls]] || [[Ann Lee]]",
            "Ann Lee",
        ),
        (
            "Elm Cup winners",
            "Year || Winner || Runner-up || Venue",
            "1990 || [[Ann Lee]] || [[Bo Ray]] || [[Oak]]",
            "Ann Lee",
        ),
        (
            "Elm League champions",
            "Team || Head coach || Quarterback",
            "[[Oak Owls]] || [[Bo Ray]] || [[Cy Day]]",
            "Oak Owls",
        ),
        (
            "Elm racing champions",
            "Season || Driver || Team",
            "1990 || [[Ann Lee]] || [[Oak Owls]]",
            "Ann Lee",
        ),
        ("films directed by women", "Director || Title", "[[Ann Lee]] || ''[[Elm]]''", "Elm"),
        ("number-one hits of 1990", "Artist || Song", '[[Ann Lee]] || "[[Elm]]"', "Elm"),
        (
            "Elm submissions",
            "Film title used in nomination || Original title || Director",
            "''Elm'' || ''Orme'' || [[Bo Ray]]",
            "Elm",
        ),
        ("Elm episodes", "No. || Title || Directed by", '1 || "Pilot" || [[Ann Lee]]', "Pilot"),
        ("Elm characters", "Actor || Character", "[[Ann Lee]] || Juliet Oak", "Juliet Oak"),
        (
            "airports in Elm",
            "City served || ICAO || Airport name",
            "[[Oak]] || KOAK || [[Oak Field]]",
            "Oak Field",
        ),
        (
            "radio stations in Elm",
            "Call sign || Frequency || City of license || Licensee",
            "[[KELM]] || 90.1 FM || [[Oak]] || Oak Radio",
            "KELM",
        ),
        ("birds of Elm", "Scientific name || Common name", "''[[Pica pica]]'' || Magpie", "Magpie"),
        ("cities in Elm", "State || Municipality || Population", "[[Ohio]] || [[Oak]] || 1,200", "Oak"),
        ("countries by area", "Rank || Country || Capital", f"1 || {FLAG} [[France]] || [[Paris]]", "France"),
        ("shipwrecks in 1900", "Ship || Country || Description", "''Elm'' || [[France]] || She sank.", "Elm"),
        ("assassinations", "Date || Victim", "1900 || Ann Lee, Minister of War", "Ann Lee"),
        ("car brands", "Marque || Company", "Elm || [[Oak Motors]]", "Elm"),
        ("automobiles", "Manufacturer || Nameplate", "[[Oak]] || [[Elm]]", "Elm"),
        ("Elm cast members", "Actor || Character", "[[Ann Lee]] || [[Tom Hale]]", "Ann Lee"),
        (
            "premiers",
            "No. || Incumbent || Term || President",
            "1 || [[Ann Lee]] || 1901 || [[Tom Hale]]",
            "Ann Lee",
        ),
        ("Elm standings", "Team || Won", "[[Oak Owls]] || 3", "Oak Owls"),
    ],
)
def test_the_title_and_the_headers_choose_the_column(subject, headers, row, wanted):
    assert names(f"List of {subject}", f"! {headers}\n| {row}") == [wanted]


def test_without_headers_the_cells_choose_the_column():
    table = "| 1901 || [[France]] || [[Ann Lee]]\n| 1902 || [[Peru]] || [[Bo Ray]]"
    assert names("List of poets", table) == ["Ann Lee", "Bo Ray"]


def test_a_first_row_of_plain_cells_can_be_the_headers():
    assert names("List of poets", "| Country || Name\n| Elm || Ann Lee") == ["Ann Lee"]


def test_row_spans_shift_the_cells_below_them():
    table = """
        ! Year || Poet || Editor
        | rowspan=2 | 1901 || [[Ann Lee]] || [[Ed One]]
        | rowspan="2;" | [[Bo Ray]] || [[Ed Two]]
        | 1902 || [[Ed Six]]
        | 1903 || [[Cy Day]] || [[Ed Ten]]
    """
    assert names("List of poets", table) == ["Ann Lee", "Bo Ray", "Cy Day"]


def test_dividers_and_remarks_that_span_columns_are_not_names():
    table = """
        ! Year || colspan=2 | Winner || Club || Score
        | colspan=5 | [[Early Era]]
        | 1901 || <img> || [[Ann Lee]] || Oak || 3
        | 1902 || colspan=4 | Halted By [[Great Flood]]
        | 1903 || colspan=2 | [[Bo Ray]] || Ash || 4
        | 1904 || || Vacant || ||
    """
    assert names("List of Elm Cup winners", table) == ["Ann Lee", "Bo Ray"]


def test_row_headers_hold_names():
    table = "! Poet || Born\n| scope=row | [[Ann Lee]] || 1901\n| scope=row | Bo Ray ||"
    assert names("List of poets", table) == ["Ann Lee", "Bo Ray"]


def test_stacked_headers_are_read_together():
    table = """
        ! colspan=2 | Opponent || colspan=2 | Boxer
        ! Name || Country || Name || Country
        | [[Bo Ray]] || [[Peru]] || [[Ann Lee]] || [[France]]
    """
    assert [(entry.name, entry.column) for entry in read("List of boxers", table).entries] == [
        ("Ann Lee", "Boxer Name")
    ]


def test_new_headers_part_way_down_move_the_column():
    table = """
        ! Name || Party
        | [[Ann Lee]] || [[Whig]]
        ! Party || Term || Name
        | [[Tory]] || 1901 || [[Bo Ray]]
    """
    assert names("List of mayors", table) == ["Ann Lee", "Bo Ray"]


@pytest.mark.parametrize(
    ("subject", "headers"),
    [
        ("Olympic medalists", "Games || Gold || Silver || Bronze"),
        ("Elm Prize laureates", "Year || Physics || Chemistry || Peace"),
        ("Elm broadcasters", "Year || Play-by-play || Color commentator(s) || Host reporter"),
        ("poets", "No. || Name || Name || Name"),
    ],
)
def test_several_columns_can_hold_the_list(subject, headers):
    table = f"! {headers}\n| 1900 || [[Ann Lee]] || [[Bo Ray]] || [[Cy Day]]"
    assert names(f"List of {subject}", table) == ["Ann Lee", "Bo Ray", "Cy Day"]


def test_given_names_and_surnames_in_two_columns_are_joined():
    [entry] = read("List of poets", "! Surname || First name\n| [[Ann Lee|Lee]] || Ann").entries
    assert (entry.name, entry.article, entry.sort_key) == ("Ann Lee", "Ann Lee", "Lee, Ann")


@pytest.mark.parametrize(
    "cell",
    [
        "[[Ann Lee]] and [[Bo Ray]]",
        "Ann Lee, Bo Ray",
        "Ann Lee and [[Bo Ray]]",
        "[[Ann Lee]] (2) / [[?Bo Ray]]",
        "[[Ann Lee]]<br>[[Bo Ray]]",
        "<ul><li>[[Ann Lee]]</li><li>[[Bo Ray]]</li></ul>",
        f"{FLAG} [[France]] (FRA)<br>[[Ann Lee]]<br>[[Bo Ray]]",
        "[[The Rockers]]<br>([[Ann Lee]] and [[Bo Ray]])",
    ],
)
def test_a_cell_can_hold_several_people(cell):
    table = f"! Year || Winners || Score\n| 1901 || {cell} || 3"
    assert names("List of Elm Cup winners", table) == ["Ann Lee", "Bo Ray"]


def test_a_long_unlinked_team_is_split():
    team = [f"Ann Lee{letter}" for letter in "abcdefghijklmnopqrstuvwxyz"]
    assert names("List of rowers", f"! Rowers\n| {', '.join(team)}") == team


def test_comments_and_category_links_in_a_row_are_not_cells():
    body = "<table><tr><th>No.<th>Name<tr><!-- x --><td>1</td><link><td>Ann Lee</td></tr></table>"
    assert names("List of poets", body) == ["Ann Lee"]


def test_a_cell_can_hold_several_things_but_a_county_is_not_one():
    table = "! Town\n| [[Oak]] and [[Ash]]\n| [[Elm]], [[Fir County]]\n| [[Yew]]<br>If"
    assert names("List of towns", table) == ["Oak", "Ash", "Elm", "Yew"]


@pytest.mark.parametrize(
    "cell",
    [
        '<span style="display:none">Lee, Ann</span>[[Ann Lee]]',
        '[[Ann Lee]]<sup class="reference"><a href="#cite_note-1">[1]</a></sup>',
        "Ann Lee<sup>a</sup>[2]",
        "† Ann Lee*",
        "Ann Lee (1901–1950)",
        "Ann Lee <small>acting</small>",
        "Ann&nbsp;L&shy;ee",
        "Lt. Col. Ann Lee",
        "<style>.a{color:red}</style><link rel=x><!-- Bo Ray -->[[Ann Lee]]",
        f"{FLAG} [[Ann Lee]]",
        f"{FLAG} [[France]] [[Ann Lee]]",
        "[[The Right Honourable]]<br>[[Ann Lee]]<br><small>MP for [[Oak Hill]]</small>",
        "[[Kingdom of Elm]]<br>[[Ann Lee]]",
        "[[Ann Lee]]<br>Anna Li",
        "[[Ann Lee]], [[Oak State University|Oak Hill]]",
        "[[Ann Lee|Ann<br>Lee]]",
    ],
)
def test_a_name_is_free_of_what_surrounds_it(cell):
    assert names("List of poets", f"! Name || Born\n| {cell} || 1901") == ["Ann Lee"]


@pytest.mark.parametrize(
    ("cell", "key"),
    [
        ('<span style="display:none">Lee, Ann</span>[[Ann Lee]]', "Lee, Ann"),
        ('<span data-sort-value="Lee, Ann"><span class="fn">[[Ann Lee]]</span></span>', "Lee, Ann"),
        ('data-sort-value="Lee, Ann" | [[Ann Lee]]', "Lee, Ann"),
        ('data-sort-value="1,200" | [[Ann Lee]]', None),
    ],
)
def test_a_sort_key_is_kept_as_a_clue(cell, key):
    assert [entry.sort_key for entry in read("List of poets", f"! Name\n| {cell}").entries] == [key]


def test_a_title_is_whole_even_if_partly_linked_or_a_number():
    table = "! Title\n| ''[[Elm]]: The Return''\n| ''[[1917 (film)|1917]]''\n| ''[[Elm 3|Elm<sup>3</sup>]]''"
    assert [(entry.name, entry.article) for entry in read("List of films", table).entries] == [
        ("Elm: The Return", None),
        ("1917", "1917 (film)"),
        ("Elm3", "Elm 3"),
    ]


def test_a_placeholder_is_a_name_only_if_its_article_says_so():
    table = "! Band\n| [[Yes (band)|Yes]]\n| [[Oak]]\n| [[Ash]]\n| None\n| TBA"
    assert names("List of bands", table) == ["Yes", "Oak", "Ash"]


@pytest.mark.parametrize(
    "beside",
    [
        "| † || Died In Office\n| * || Acting Mayor",
        "! Symbol || Meaning\n| A || [[Oak Hill]]",
        "! colspan=2 | Party key\n| W || [[Old Whigs]]",
        "! Party || Mayors\n| [[Old Whigs]] || 2",
        "! Name || Years\n| [[Elm Town Council]] || 1901",
    ],
)
def test_legends_and_statistics_beside_the_list_yield_nothing(beside):
    table = "! Mayor || Party\n| [[Ann Lee]] || W\n| [[Bo Ray]] || W"
    assert names("List of mayors", f"{beside}\n\n{table}") == ["Ann Lee", "Bo Ray"]


def test_tables_inside_a_table_are_read():
    inner = "<table><tr><th>Clerk</th><th>Year</th></tr><tr><td>[[Ann Lee]]</td><td>1901</td></tr></table>"
    assert names("List of clerks", f"| [[Bo Ray]] || {inner}") == ["Ann Lee"]


def test_an_entry_notes_what_its_row_says_of_it():
    table = "! Name || Notes || Occupation\n| [[Ann Lee]] || Tall || Poet<sup>[1]</sup>"
    assert [entry.note for entry in read("List of people from Elm", table).entries] == ["Poet"]


def test_a_hidden_empty_row_uses_up_no_span():
    table = """<table><tr><th>Year<th>Name<th>Country<tr><td rowspan=2>1901<td>[[Ann Lee]]<td>[[Peru]]
        <tr class="mw-empty-elt"></tr><tr><td>[[Bo Ray]]<td>[[Chad]]</table>"""
    assert names("List of poets", table) == ["Ann Lee", "Bo Ray"]


@pytest.mark.parametrize(
    ("subject", "headers", "row"),
    [
        ("films", "Comedy || Drama || Western", "''[[Elm]]'' || ''[[Oak]]'' || ''[[Ash]]''"),
        ("films", "Year || Comedy || Drama || Western", "1990 || ''Elm'' || ''Oak'' || ''Ash''"),
        ("television series", "Comedy || Drama || Western", "''[[Elm]]'' || ''[[Oak]]'' || ''[[Ash]]''"),
        ("cheeses", "Hard || Soft || Blue", "[[Elm]] || [[Oak]] || [[Ash]]"),
    ],
)
def test_columns_may_be_classes_of_what_is_listed(subject, headers, row):
    assert names(f"List of {subject}", f"! {headers}\n| {row}") == ["Elm", "Oak", "Ash"]


@pytest.mark.parametrize(
    ("subject", "headers"),
    [
        ("Owl Society officers", "President || Historian || Toastmaster"),
        ("Elm League all-stars", "First team || Second team || Third team"),
        ("Elm Race winners", "1st || 2nd || 3rd"),
        ("Elm Open champions", "Men's singles || Women's singles || Juniors"),
    ],
)
def test_a_grid_has_people_in_several_columns(subject, headers):
    table = f"! {headers}\n| [[Ann Lee]] || [[Tom Hale]] || [[Ida Holm]]"
    assert names(f"List of {subject}", table) == ["Ann Lee", "Tom Hale", "Ida Holm"]


@pytest.mark.parametrize(
    "row",
    [
        "1990 || [[{player}]] || [[{college}]] || Guard",
        "1990 || [[{player}]], {college} || || Guard",
        "1990 || [[{player}]]<br>[[{college} Owls|{college}]] || || Guard",
    ],
)
def test_a_roster_s_colleges_are_not_players(row):
    players = {"Ann Lee": "Notre Dame", "Tom Hale": "Wake Forest", "Ida Holm": "Seton Hall"}
    rows = "".join(f"\n| {row.format(player=player, college=college)}" for player, college in players.items())
    assert names("List of Elm draft picks", f"! Year || Selection || Drafted out || Position{rows}") == list(
        players
    )


def test_a_champion_team_comes_before_its_players():
    table = "! Team || Quarterback\n| [[Oak Owls]] || [[Ann Lee]]\n| [[Oak Owls]] || [[Tom Hale]]"
    assert names("List of Elm League champions", table) == ["Oak Owls"] * 2


@pytest.mark.parametrize(
    "cell",
    [
        "[[Red Oak]] ''Quercus rubra''",
        "Red Oak ''Quercus rubra''",
        "'''Red Oak''' Tall And Broad",
        "[[Red Oak]] from the north",
        "Red Oak / Roteiche",
        "Red Oak, also Champion Oak",
        "Red Oak - a tall kind",
        'Red Oak<span style="display:block">Roteiche</span>',
    ],
)
def test_a_cell_that_runs_on_gives_only_the_name(cell):
    assert names("List of trees", f"! Name || Height\n| {cell} || 20") == ["Red Oak"]


@pytest.mark.parametrize(
    "written",
    [
        "Major-General Sir Edgar Marlow KCB",
        "The Rt Hon. Edgar Marlow MP",
        "Air Vice-Marshal Edgar Marlow, CB, DSO",
        "His Excellency Dr.Edgar Marlow Ph.D.",
        "[[Edgar Marlow|Sir Edgar Marlow KCB]]",
        "[[?Edgar Marlow|Col. Edgar Marlow]]",
        "[[Subedar]] [[Edgar Marlow]] [[Victoria Cross|VC]]",
        "Edgar Marlow served twice",
    ],
)
def test_ranks_and_honours_are_no_part_of_a_name(written):
    assert names("List of governors", f"! Name || Term\n| {written} || 1901") == ["Edgar Marlow"]
    assert names("List of governors", f"* {written}") == ["Edgar Marlow"]


def test_what_only_looks_like_a_rank_or_an_honour_stays():
    people = ["Dr. Elm", "Major Oak", "Edgar Marlow III", "Tom Hale Jr.", "Elm XL"]
    assert names("List of rappers", "\n".join(f"* {name}" for name in people)) == people
    assert names("List of rappers", "* [[Sha Elm XL]]") == ["Sha Elm XL"]


@pytest.mark.parametrize("title", ["39-45", "77/33", "9 to 5", "1999", "May 1", "Yes"])
def test_a_quoted_title_may_look_like_anything(title):
    assert (
        names("List of songs", f'! Song || Year\n| "{title}" || 1990\n| "[[{title}]]" || 1991') == [title] * 2
    )
    assert names("List of songs", f'* "{title}" (1990)') == [title]


def test_a_swatch_s_code_is_no_name():
    assert names("List of paints", "! Name\n| Oak\n| #A0522D\n| Ash\n| B2BEB5") == ["Oak", "Ash"]

import pytest

from tests.crawler.extract.markup import names


@pytest.mark.parametrize(
    ("header", "cell", "wanted"),
    [
        ("Ferries", "Oak<br>Ash (laid up)<br>sold abroad", ["Oak", "Ash"]),
        ("Ferry(s)", "[[Oak]]<br>Ash", ["Oak", "Ash"]),
        ("Ferry", "[[Oak]]<br>[[Ash]] (laid up)", ["Oak", "Ash"]),
        ("Ferries", "Oak<br>''Kashi''<br>Norway", ["Oak"]),
        ("Ferry", "Oak<br>Kashi", ["Oak"]),
        ("Names", "Oak<br>Kashi", ["Oak"]),
    ],
)
def test_later_lines_count_if_linked_or_under_a_plural_header(header, cell, wanted):
    assert names("List of ferries", f"! {header} || Built\n| {cell} || 1901") == wanted


@pytest.mark.parametrize(
    ("header", "cell"),
    [("Rowers", "[[Ann Lee]]<br>Bo Ray<br>[[Tom Hale]]"), ("Rower", "[[Ann Lee]]<br>[[Bo Ray]]<br>Tom Hale")],
)
def test_an_unlinked_member_of_a_team_counts(header, cell):
    table = f"! Year || {header}\n| 1901 || {cell}"
    assert names("List of rowers", table) == ["Ann Lee", "Bo Ray", "Tom Hale"]


@pytest.mark.parametrize(
    ("cell", "wanted"),
    [
        ("Oak Clinic - East Bay (1901)", "Oak Clinic - East Bay"),
        ("Oak Clinic - closed", "Oak Clinic"),
        ("Oak Clinic - Closed in 1901", "Oak Clinic"),
        ("[[Oak Clinic]] - East Bay", "Oak Clinic"),
    ],
)
def test_a_hyphen_before_a_branch_s_name_ends_nothing(cell, wanted):
    assert names("List of clinics", f"! Name || Beds\n| {cell} || 9") == [wanted]


@pytest.mark.parametrize("cell", ["Ann Lee, 23", "Ann Lee, aged 9, female"])
def test_a_name_is_free_of_an_age(cell):
    assert names("List of bear attacks", f"! Name, age || Year\n| {cell} || 1901") == ["Ann Lee"]


@pytest.mark.parametrize("cell", ["Railway workers", "Unidentified Sailor", "A young farmer"])
def test_a_description_is_no_person(cell):
    table = f"! Victim || Year\n| Zoran Baker || 1901\n| {cell} || 1902"
    assert names("List of bear attacks", table) == ["Zoran Baker"]


@pytest.mark.parametrize("beside", ["23 km", "May 1901", "4 May 1901"])
def test_a_bare_table_of_names_and_figures_is_no_legend(beside):
    assert names("List of canals", f"| Oak Cut || {beside}\n| Ash Cut || {beside}") == ["Oak Cut", "Ash Cut"]


@pytest.mark.parametrize("name", ["3rd ward", "2GB", "12 Oak Street"])
def test_a_name_that_opens_with_a_number_is_no_measure(name):
    assert names("List of areas", f"! Area || Name\n| 3.5 km² (1 sq mi) || {name}") == [name]

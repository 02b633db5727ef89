"""The Import view."""

from contextlib import closing

from playwright.sync_api import expect

from db.store.connection import connect, transaction
from tests.listplay.web.page.keyboard import box, enter, press, solve, visit


def test_a_pasted_list_makes_a_set_to_solve_with_and_can_be_removed(server, page):
    page.goto(server.printed)
    visit(page, "Import")
    press(page, "Import")
    expect(page.get_by_label("Into the set")).to_be_focused()
    page.keyboard.type("our pets")
    press(page, "Import")
    expect(page.get_by_role("alert")).to_contain_text("Paste some names")
    page.keyboard.type("Rex\n<b>Tibbles\nRex\n")
    press(page, "Import")
    expect(page.get_by_role("heading", name="Imported 2 names into our pets")).to_be_in_viewport()
    expect(page.get_by_text("1 duplicate")).to_be_visible()
    visit(page, "Solve with it")
    expect(page.locator(".answers")).to_contain_text("pasted list")
    box(page).fill("our")
    expect(page.get_by_role("option", name="our pets")).to_be_visible()

    page.goto(f"{server.origin}/sets?set=our+pets")
    page.once("dialog", lambda dialog: dialog.accept())
    with closing(connect(server.database)) as connection, transaction(connection):  # So it cannot end yet.
        press(page, "Remove its imports")
        expect(page.locator("#set-about")).to_have_text("Removing…")
    expect(page).to_have_url(f"{server.origin}/sets")
    assert server.get("members", set="our pets").status == 400


def test_the_report_tells_of_a_line_taken_whole_and_of_numbers_taken_as_fame(server, page):
    page.goto(server.owners("/import"))
    page.get_by_label("Into the set").fill("cheeses")
    report = page.locator("#import-outcome")
    page.get_by_label("Paste the names").fill("Gouda, Brie, Wensleydale")
    press(page, "Import")
    expect(report).to_contain_text('"Gouda, Brie, Wensleydale" was read as one name')
    page.get_by_label("Paste the names").fill("Gouda\t12\nBrie, ripe\t30")
    press(page, "Import")
    expect(report).to_contain_text("Read a fame, from 0 to 100, for 2 names.")
    expect(report).not_to_contain_text("one name")


def test_a_thin_set_is_filled_from_a_file_and_a_fault_names_the_field_that_mends_it(server, page, tmp_path):
    thin = next(each for each in server.get("sets").json if "import" in (each["to_fill"] or ""))
    (file := tmp_path / "mine.csv").write_bytes("name,age\nZoë Quillby,7\n".encode("cp1252"))
    page.goto(server.printed)
    solve(page, f'{thin["name"]} = "zoequillby"')
    visit(page, f"Import into {thin['name']}")
    expect(page.get_by_label("Into the set")).to_have_value(thin["name"])
    page.goto(f"{server.origin}/sets?set={thin['name']}")
    visit(page, "Import a list to fill it")
    expect(page.get_by_label("Into the set")).to_have_value(thin["name"])
    with page.expect_file_chooser() as chooser:
        enter(page.get_by_label("Or choose a file"), "Space")
    chooser.value.set_files(file)
    press(page, "Import")
    expect(page.get_by_role("alert")).to_have_text(
        "mine.csv is not utf-8 text. Name its encoding with “Encoding”, such as cp1252 or utf-16."
    )
    page.get_by_label("Encoding").fill("cp1252")
    enter(page.get_by_label("Encoding"))
    visit(page, "See the set")
    page.get_by_role("searchbox").fill("quillby")
    expect(page.locator("#members strong")).to_have_text(["Zoë Quillby"])

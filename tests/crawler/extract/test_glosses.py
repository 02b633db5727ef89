import pytest

from tests.crawler.extract.markup import names


def in_cell_and_bullet(subject, written):
    found = names(f"List of {subject}", f"! Name || Year\n| {written} || 1901")
    assert names(f"List of {subject}", f"* {written}") == found
    return found


@pytest.mark.parametrize("subject", ["temples", "films"])
@pytest.mark.parametrize(
    "written",
    [
        "Oak Hall樫堂",
        "Oak Hall/Дуб",
        "Oak Hall Δρυς Drys",
        "Oak Hall（Kashidō）",
        'Oak Hall <span lang="ja-Latn">Kashidō</span>',
        "''Oak Hall'' <i lang=ja-Latn>Kashidō</i>",
        "''[[Oak Hall]]'' ''Kashidō''",
        '"Oak Hall (Korean: 참나무)"',
        "Oak Hall lit. Hall of Oaks",
        "樫堂 Oak Hall",
        "樫堂<br>Oak Hall",
        "=2 [[Oak Hall]]",
        "1. ''Oak Hall''",
    ],
)
def test_a_name_is_free_of_its_other_spellings_and_its_placing(subject, written):
    assert in_cell_and_bullet(subject, written) == ["Oak Hall"]


@pytest.mark.parametrize(
    ("written", "wanted"),
    [
        ("OTA Oak Transit Authority", "OTA"),
        ("[[OTA]]: Office of Transit and Aviation", "OTA"),
        ("[[Oak Transit Authority]] OTA", "Oak Transit Authority"),
        ("OTA Northern Division", "OTA Northern Division"),
        ("Family Elmidae", "Elmidae"),
        ("Order Quercales", "Quercales"),
        ("Genus Ulmus", "Ulmus"),
        ("Family Drama", "Family Drama"),
        ("α Elmi", "α Elmi"),
        ("樫堂", "樫堂"),
        ("HMS ''Oak''", "HMS Oak"),
    ],
)
def test_only_a_true_gloss_is_cut(written, wanted):
    assert in_cell_and_bullet("things", written) == [wanted]


@pytest.mark.parametrize(
    "written",
    [
        "Ann Lee Capt.",
        "Ann Lee Major General, USA",
        "Ann Lee [[Captain (naval)|Captain]]",
        "Ann Lee [[Royal Navy|RN]]",
        "2nd Lieutenant Ann Lee",
        "LTG Ann Lee",
        "[[Oberst]] Ann Lee",
        "Ann Lee 9 dan",
        "Ann Lee ’52",
        "1. Ann Lee",
        "[[Ann Lee|Ann Lee 李安]]",
    ],
)
def test_a_person_is_free_of_a_rank_on_either_side(written):
    assert in_cell_and_bullet("officers", written) == ["Ann Lee"]

"""Each language against English, and what is typed in each."""

import pytest

from omahakit import showdown
from omahakit.amounts import AmbiguousAmount, parse_amount, portable
from omahakit.errors import OmahaError
from omahakit.table import TableForm
from omahakit.table.model.settings import read_settings
from omahakit.text import LANGUAGES, Language, amount_of, read_in, say
from omahakit.tournament.form import LevelForm, TournamentForm
from scripts.translations import check


@pytest.mark.parametrize("code", LANGUAGES)
def test_a_language_has_each_line_with_its_blanks_and_plurals(code):
    found = check(LANGUAGES[code].folder)
    assert found.faults == []
    assert found.missing == [], f"python -m scripts.check_language {code}"


def german(tmp_path, lines, file="table.toml"):
    path = tmp_path / "de" / file
    path.parent.mkdir(parents=True)
    path.write_text(lines, "utf-8")
    return tmp_path / "de"


@pytest.mark.parametrize(
    ("lines", "fault"),
    [
        ('log.moves.fold = "passt"', "it lacks the blank {name}"),
        ('log.moves.fold = "{name} passt {chips}"', "English has no blank {chips}"),
        ('log.moves.fold = "{name passt"', "its braces do not match"),
        ('log.moves.fold = " "', "it has no words"),
        ('log.moves.fould = "{name} passt"', "English has no such line"),
        ('log.moves.fold = "{name:dative} passt"', "names no style"),
        ('log.moves.fold.other = "{name} passt"', "no count to choose by"),
        ('level.minutes = "{count} Minuten"', "it needs the plural forms"),
        ('level.minutes = {one = "eine Minute", other = "Minuten"}', "lacks the blank {count}"),
        ('level.minutes = {one = "1", few = "{count}", other = "{count}"}', "no plural form few"),
        ('list.and = " und "', "it needs one |"),
    ],
)
def test_the_check_finds_a_fault(tmp_path, lines, fault):
    (found,) = check(german(tmp_path, lines)).faults
    assert fault in found


def test_a_script_knows_no_forms(tmp_path):
    folder = german(tmp_path, 'wins = "{name:and} gewinnt {amount}"', "pages/felt.toml")
    assert len(check(folder).faults) == 1


def test_a_language_may_spell_out_one_and_add_forms(tmp_path):
    folder = german(
        tmp_path,
        """
        level.minutes = {one = "eine Minute", other = "{count} Minuten"}
        ranks = {K = "Könige", "K@dative" = "Königen"}
        rating.pair = "ein Paar aus {ranks:dative}"
        """,
    )
    found, words = check(folder), Language(folder)
    assert found.faults == []
    assert "ranks.Q" in found.missing
    assert "ranks.K" not in found.missing
    assert words(say("level.minutes", count=1)) == "eine Minute"
    assert words(say("level.minutes", count=1500)) == "1.500 Minuten"
    assert words(say("rating.pair", ranks=say("ranks.K"))) == "ein Paar aus Königen"
    assert words(say("ranks.Q")) == "queens"


def typed(code, text, *unit):
    """None if it is refused."""
    with read_in(LANGUAGES[code]):
        try:
            return parse_amount(text, *unit)
        except OmahaError:
            return None


@pytest.mark.parametrize(
    ("text", "unit", "english", "in_german", "french"),
    [
        ("1,500", (0, ""), 1500, None, None),
        ("1.500", (0, ""), None, 1500, None),
        ("1,500", (2, "$"), 150_000, None, None),
        ("1.500", (2, "€"), None, None, None),
        ("1,500", (2, "€"), None, None, None),
        ("1,500k", (0, ""), 1_500_000, None, None),
        ("1\u202f500", (0, ""), 1500, 1500, 1500),
        ("1.500,50 €", (2, "€"), 150_050, 150_050, 150_050),
        ("0,50", (2, "€"), 50, 50, 50),
        ("1.5k", (0, ""), 1500, 1500, 1500),
    ],
)
def test_an_amount_that_could_mean_two_things_is_refused(text, unit, english, in_german, french):
    assert [typed(code, text, *unit) for code in ("en", "de", "fr")] == [english, in_german, french]


def test_the_refusal_offers_the_typists_own_point():
    with read_in(LANGUAGES["de"]), pytest.raises(AmbiguousAmount, match=r"1500 or 1,5:"):
        parse_amount("1,500", 2, "$")


@pytest.mark.parametrize("unit", [(0, ""), (2, ""), (2, "$"), (2, "€")])
def test_what_one_language_writes_no_other_misreads(unit):
    for units in (5, 150, 1500, 12_345, 150_000, 150_050, 110_050, 1_000_000, 123_456_789):
        for writer, language in LANGUAGES.items():
            text = language.formats.amount(units, *unit)
            assert {typed(code, text, *unit) for code in LANGUAGES} <= {units, None}, text
            if typed(writer, text, *unit):
                assert {typed(code, portable(text), *unit) for code in LANGUAGES} == {units}, text


@pytest.mark.parametrize(
    "form",
    [
        TableForm(small="1.000", big="2.000", max_buy_in="500.000"),
        TableForm(
            tournament=TournamentForm(
                stack="20.000", schedule="edited", levels=(LevelForm("1.000", "2.000", "", 10),)
            )
        ),
    ],
)
def test_a_form_can_be_sent_again_in_another_language(form):
    with read_in(LANGUAGES["de"]):
        settings = read_settings(form)
    assert read_settings(settings.form) == settings


def test_money_is_written_in_the_languages_own_way(tmp_path):
    assert Language(tmp_path / "de")(amount_of(-123456, 2, "€")) == "-1.234,56\xa0€"
    assert Language(tmp_path / "fr")(amount_of(123456)) == "123\u202f456"


def test_a_reader_changes_only_its_own_answers(tmp_path):
    words = Language(german(tmp_path, 'hand.one_pair = "Ein Paar {tops}"\nranks.K = "Könige"'))
    dealt = (["KsQd8c3d"], "Kh9h4h2s7h")
    with read_in(words):
        assert showdown(*dealt).players[0].high.name == "Ein Paar Könige"
    assert showdown(*dealt).players[0].high.name == "Pair of kings"

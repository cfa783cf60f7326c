import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from omahakit.amounts import MOST_CHIPS, format_amount, parse_amount
from omahakit.errors import OmahaError


@pytest.mark.parametrize(
    ("text", "decimals", "units"),
    [
        ("1000", 0, 1000),
        (" 1 000 ", 0, 1000),
        ("1\u202f000", 0, 1000),
        ("1'000", 0, 1000),
        ("1,000", 0, 1000),
        ("1.000.000", 0, 1_000_000),
        ("２０", 0, 20),
        ("20.00", 0, 20),
        ("2.5k", 0, 2500),
        ("1,000.50", 2, 100_050),
        ("1.000,50", 2, 100_050),
        ("1 000,5", 2, 100_050),
        ("0,50", 2, 50),
        (".5", 2, 50),
        ("0.500", 2, 50),
        ("$2", 2, 200),
        ("2 €", 2, 200),
        ("$1,000", 2, 100_000),
    ],
)
def test_usual_spellings(text, decimals, units):
    assert parse_amount(text, decimals) == units


@pytest.mark.parametrize(
    ("text", "decimals", "says"),
    [
        ("1,000", 2, "could mean 1000 or 1:"),
        ("1.500", 0, "could mean 1500 or 1.5:"),
        ("10.000", 0, "could mean 10000 or 10:"),
        ("0.5", 0, "whole number of chips"),
        ("0.125", 2, "whole number of cents"),
        ("", 0, "missing"),
        ("-5", 0, "not an amount"),
        ("1e3", 0, "not an amount"),
        ("1,00,0", 0, "not an amount"),
        ("10 20", 0, "not an amount"),
        ("1000000000001", 0, "above the limit"),
    ],
)
def test_refusals_name_the_cause(text, decimals, says):
    with pytest.raises(OmahaError, match=says):
        parse_amount(text, decimals)


@settings(derandomize=True)
@given(st.integers(0, MOST_CHIPS), st.sampled_from([(0, ""), (2, "$")]))
def test_what_is_shown_reads_back(units, money):
    assert parse_amount(format_amount(units, *money), *money) == units


@settings(derandomize=True, max_examples=300)
@given(st.text("0123456789.,' k$²٣-", max_size=12))
def test_anything_typed_is_read_or_refused(text):
    try:
        assert 0 <= parse_amount(text, 2) <= MOST_CHIPS
    except OmahaError as error:
        assert str(error)

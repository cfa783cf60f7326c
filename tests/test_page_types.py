from scripts.write_types import TARGET, declarations


def test_the_pages_types_are_current():
    assert TARGET.read_text("utf-8") == declarations(), "run python -m scripts.write_types"

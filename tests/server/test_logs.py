import logging
import sys

from omahakit.server.logs import DiscreetFormatter


def test_a_logged_failure_gives_its_place_but_not_its_values():
    card = "A" + "h"
    try:
        {}[card]
    except KeyError:
        record = logging.makeLogRecord({"msg": "Table failed", "exc_info": sys.exc_info()})
    text = DiscreetFormatter().format(record)
    assert "test_logs.py" in text and text.endswith("KeyError")
    assert f"'{card}'" not in text

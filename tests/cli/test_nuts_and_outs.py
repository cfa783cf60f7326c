import json

from tests.support.server import run_omaha


def test_nuts_places_a_hand():
    done = run_omaha("nuts", "--board", "K♥ 9♥ 4♥", "--hand", "qh jh as 2d", "--game", "o8")
    assert (done.returncode, done.stderr) == (0, "")
    assert "Qh + any heart  <- this hand" in done.stdout
    assert "the second nuts" in done.stdout
    assert "No low is possible" in done.stdout


def test_outs_with_a_price_and_as_json():
    asked = ("outs", "Jh", "10c", "8d", "6s", "--board", "9h7c2d", "--pot", "$1", "--bet", "0,50")
    assert "3 to 1 and must win 25.0%" in run_omaha(*asked).stdout
    result = json.loads(run_omaha(*asked, "--json").stdout)
    assert len(result["outs"]["straight"]) == len(result["nut_outs"]["straight"]) == 16


def test_dead_cards_and_other_players_cards():
    placed = run_omaha("nuts", "-b", "Jh7h2c3h", "--hand", "KhQh9c8d", "--dead", "Ah").stdout
    assert placed.endswith(", the nuts\n")
    drawn = run_omaha(
        "outs", "KhQh9c9d", "-b", "Jh7h2c", "--others", "AhTh", "--others", "6c"
    ).stdout
    assert "second-nut flush draw" in drawn and "42 cards are unseen" in drawn

from omahakit.engine.actions import parse_action
from omahakit.engine.open_hand import OpenHand


def test_each_betting_action_is_resolved_to_its_kind_and_chips():
    hand = OpenHand("omaha", [100, 100, 30, 100], (5, 10))
    hand.deal(range(52))
    for text, expected in [
        ("p3 cc", ("call", 10, 10, False)),
        ("p4 cc", ("call", 10, 10, False)),
        ("p1 f", ("fold", 0, 5, False)),
        ("p2 cbr 20", ("raise", 10, 20, False)),
        ("p3 cc", ("call", 10, 20, False)),
        ("p4 cc", ("call", 10, 20, False)),
        ("p2 cc", ("check", 0, 0, False)),
        ("p3 cc", ("check", 0, 0, False)),
        ("p4 cbr 30", ("bet", 30, 30, False)),
        ("p2 cbr 80", ("raise", 80, 80, True)),
        ("p3 cc", ("call", 10, 10, True)),
        ("p4 cc", ("call", 50, 80, True)),
    ]:
        action = parse_action(text)
        assert hand.resolve(action) == expected, text
        hand.take(action)

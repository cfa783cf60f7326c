from omahakit.web.limits import RateLimit


def test_a_bucket_refills_with_time_and_is_forgotten_once_full():
    now = 0.0
    limit = RateLimit(2, 10, clock=lambda: now)
    assert [limit.take(client) for client in "aaab"] == [True, True, False, True]
    now = 5.0
    assert [limit.take(client) for client in "aab"] == [True, False, True]
    limit.give_back("a")
    assert [limit.take(client) for client in "aa"] == [True, False]
    now = 100.0
    assert [limit.take("c") for _ in range(3)] == [True, True, False]
    assert len(limit) == 1

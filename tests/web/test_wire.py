"""Frames that the server writes by itself."""


def test_a_first_message_too_long_for_a_short_frame_arrives_whole(server, browser):
    ann = browser(server)
    tab = ann.visit(table_id := ann.create_table())
    for _ in range(100):
        tab.do("chat", text="🂡" * 200)
    again = ann.visit(table_id)
    assert len(again.frames[0].encode()) > 1 << 16
    assert again.log[-100:] == tab.log[-100:]

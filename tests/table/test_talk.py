"""Spectators' chat, avatars and reactions."""

import pytest

from omahakit.table import Refusal, TableForm
from omahakit.table import commands as c
from omahakit.table.core.talk import REACTION_MS
from omahakit.text import ENGLISH
from tests.support.room import Room


def test_a_spectator_chats_only_while_the_host_allows_and_never_as_a_player():
    room = Room()
    with pytest.raises(Refusal, match="Take a seat"):
        room.send("spectator", c.Chat, text="hi", name="Zoe")
    room.send("Ann", c.ChangeSettings, form=TableForm(spectator_chat=True))
    room.deal()
    assert "chat" in room.view().you.can
    (line,) = room.send("spectator", c.Chat, text="hi", name="Zoe").lines
    assert (line.kind, line.name, ENGLISH(line.text)) == ("chat", "Zoe", "(watching) hi")
    assert room.view().you.player is None
    for name in ("", "ANN", "x" * 33):
        with pytest.raises(Refusal) as refused:
            room.send("spectator", c.Chat, text="hi", name=name)
        assert refused.value.field == "name"
    assert room.send("Bob", c.Chat, text="hi", name="Ann").lines[0].name == "Bob"

    room.send("Ann", c.ChangeSettings, form=TableForm())
    assert room.game.in_hand and "chat" not in room.view().you.can
    room.restart()
    assert [line.name for line in room.table.state.chat] == ["Zoe", "Bob"]


def test_everyone_sees_avatars_and_reactions_which_spoil_no_bet():
    room = Room()
    room.deal()
    room.check_encoded_views()
    seq = room.view().seq
    room.send("Bob", c.ChooseAvatar, avatar="owl")
    assert room.send("Bob", c.ChooseAvatar, avatar="owl").events == []
    room.send("Cat", c.React, reaction="wow")
    room.check_encoded_views()
    room.restart()
    faces = [(face.player, face.avatar, face.reaction) for face in room.view().table.faces]
    assert faces == [(2, "owl", None), (3, None, "wow")]
    room.act(c.Call, seq=seq)


def test_reactions_are_for_the_seated_and_are_spaced_out():
    room = Room(spectator_chat=True)
    with pytest.raises(Refusal, match="Take a seat"):
        room.send("spectator", c.React, reaction="wow")
    room.send("Bob", c.React, reaction="wow")
    room.now += REACTION_MS - 1
    room.send("Cat", c.React, reaction="wow")
    with pytest.raises(Refusal, match="Wait a moment"):
        room.send("Bob", c.React, reaction="ouch")
    room.now += 1
    room.send("Bob", c.React, reaction="ouch")
    assert room.view().table.faces[0].reaction == "ouch"


def test_neither_is_a_step_of_a_ledger():
    room = Room(kind="ledger")
    room.send("Ann", c.StartHand)
    room.send("Ann", c.ChooseAvatar, avatar="fox")
    room.send("Ann", c.React, reaction="thanks")
    room.send("Ann", c.Undo)
    assert not room.game.in_hand and room.view().table.faces[0].avatar == "fox"

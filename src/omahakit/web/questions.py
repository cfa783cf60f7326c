"""The bodies of requests about cards and odds."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from omahakit.cards.variants import MOST_SEATS, Variant, get_variant, with_boise_rules


class InGame(Struct, kw_only=True, forbid_unknown_fields=True):
    """A question about a game, with Boise's rules named as in a table's form."""

    game: str = "omaha"
    boise_high_qualifier: bool = True
    boise_low_qualifier: bool = True
    boise_unqualified: Literal["high", "split"] = "high"

    @property
    def variant(self) -> Variant:
        return with_boise_rules(
            get_variant(self.game),
            high_qualifier=self.boise_high_qualifier,
            low_qualifier=self.boise_low_qualifier,
            unqualified=self.boise_unqualified,
        )


class EquityQuestion(InGame):
    hands: Annotated[list[str], Meta(max_length=MOST_SEATS)]
    board: str = ""
    dead: str = ""
    # For half the pot. Empty if none of it is dealt yet.
    second_board: str | None = None

    @property
    def out(self) -> str:
        """The cards that cannot come to the first board."""
        return f"{self.dead} {self.second_board or ''}"


class CallQuestion(EquityQuestion, kw_only=True):
    pot: str
    bet: str
    # Who is to call, from 0.
    player: int = 0


class HitQuestion(InGame):
    text: str
    board: str
    dead: str = ""


class HandQuestion(InGame):
    hand: str = ""
    board: str = ""
    dead: str = ""
    # Cards known to be in other players' hands.
    others: str = ""
    pot: str = ""
    bet: str = ""


class StartingHand(InGame):
    hand: str


class RangeText(InGame):
    text: str
    # Only words such as `set` read it.
    board: str = ""

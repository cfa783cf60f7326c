"""Who may see a hole card. Views, records, exports, the coach and bots all ask here."""

from omahakit.table.model.deal import Deal
from omahakit.table.model.state import Member


def own_place(member: Member | None, deal: Deal) -> int | None:
    """The place whose hole cards this member's browser may see, beside those that are shown.

    A seat that the host moved shows nothing of that hand, or its link would be a way to look.
    """
    if member is None or not deal.holes or member.hidden_hand == deal.number:
        return None
    return deal.players.index(member.id) if member.id in deal.players else None

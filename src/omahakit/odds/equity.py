"""Each player's share of the pot over the cards to come."""

import secrets
from collections.abc import Iterable, Sequence
from numbers import Real

from omahakit.arguments import whole_number
from omahakit.cards.card import Cards, CardsLike, card_text
from omahakit.cards.ranking import Category
from omahakit.cards.variants import BOARD_CARDS, Variant, get_variant
from omahakit.errors import OmahaError
from omahakit.odds.exact import EveryDeal, Matches, exact_method, tally_known
from omahakit.odds.kernels import layout
from omahakit.odds.kernels.layout import DEALS, POT, SHARE, WEIGHT, Array
from omahakit.odds.sampling import Sample, standard_errors
from omahakit.odds.situation import HandLike, Progress, Situation, known_situation, read_situation
from omahakit.odds.threads import thread_count

MOST_TRIALS = 10**15
FINEST_PRECISION = 1e-7


class Equity:
    """Lists have an entry for each player, and shares run from 0 to 1.

    A breakdown is worked out when it is first read, over the same deals as `equities`.
    """

    def __init__(
        self,
        situation: Situation,
        method: Matches | EveryDeal | Sample,
        threads: int,
        progress: Progress | None,
    ) -> None:
        self._situation, self._method, self._threads, self._progress = (
            situation,
            method,
            threads,
            progress,
        )
        self._details: Array | None = None
        self._by_card: Array | None = None
        self.exact = not isinstance(method, Sample)
        known = self.exact and situation.is_known
        tally = tally_known(situation) if known else method.tally(threads, progress)
        self.equities = _equities(tally)
        # The number of deals, which for known hands is that of the boards.
        self.samples = int(tally[WEIGHT if known else DEALS, 0])
        # Standard errors.
        self.errors: list[float] = (
            [0.0] * len(situation.holes) if self.exact else standard_errors(tally).tolist()
        )

    @property
    def wins(self) -> list[float]:
        """How often a player takes the whole pot."""
        return self._often(layout.WINS)

    @property
    def ties(self) -> list[float]:
        """How often a player takes only part of the pot."""
        return self._often(layout.TIES)

    @property
    def high(self) -> list[float]:
        """How often a player is paid for high, alone or not."""
        return self._often(layout.HIGHS)

    @property
    def low(self) -> list[float]:
        """How often a player is paid for low, alone or not."""
        return self._often(layout.LOWS)

    @property
    def scoops(self) -> list[float]:
        """What split games call `wins`."""
        return self.wins

    @property
    def quartered(self) -> list[float]:
        """How often a player is paid a quarter of the pot or less, in a split game."""
        return self._often(layout.QUARTERED)

    @property
    def categories(self) -> list[dict[Category, float]]:
        """How often a player's best high is of each category."""
        shares = [self._often(layout.CATEGORIES + category) for category in Category]
        return [dict(zip(Category, own, strict=True)) for own in zip(*shares, strict=True)]

    @property
    def next_cards(self) -> dict[str, list[float]]:
        """The equities after each card that can come next, or that came in a sample."""
        if len(self._situation.board) == BOARD_CARDS:
            return {}
        if self._by_card is None:
            if isinstance(self._method, Matches):
                self._by_card = self._method.tally_cards(self._threads, self._progress)
            else:
                self._by_card = self._detailed()
        weights, shares = (
            self._by_card[layout.CARD_WEIGHTS :],
            self._by_card[layout.CARD_SHARES :],
        )
        return {
            card_text(card): (shares[card] / (POT * weights[card])).tolist()
            for card in self._situation.deck()
            if weights[card, 0]
        }

    def __repr__(self) -> str:
        return f"Equity(equities={self.equities}, exact={self.exact}, samples={self.samples})"

    def _detailed(self) -> Array:
        if self._details is None:
            self._details = self._method.tally(self._threads, self._progress, details=True)
        return self._details

    def _often(self, row: int) -> list[float]:
        tally = self._detailed()
        shares: list[float] = (tally[row] / tally[WEIGHT]).tolist()
        return shares


def equity(
    hands: Iterable[HandLike],
    board: CardsLike = "",
    dead: CardsLike = "",
    game: str | Variant = "omaha",
    trials: int | None = None,
    seed: int | None = None,
    threads: int | None = None,
    *,
    precision: float | None = None,
    progress: Progress | None = None,
) -> Equity:
    """The equity of each hand, part of a hand or range; "*" is a random hand.

    The answer is exact for known hands and wherever else that is quick. Otherwise deals are sampled
    until no standard error is above `precision`. Given `trials`, exactly that many are sampled.
    `progress(done, total)` is called now and then in this thread, and may raise to stop the work.
    """
    if trials is not None and (trials := whole_number("trials", trials, 1)) > MOST_TRIALS:
        raise OmahaError(f"trials can be at most {MOST_TRIALS:,}")
    if precision is not None:
        if trials is not None:
            raise OmahaError("give trials or a precision, not both")
        if not isinstance(precision, float | Real) or not FINEST_PRECISION <= precision < 1:
            raise OmahaError(
                f"precision is a standard error from {FINEST_PRECISION:.7f} to below 1, "
                f"such as 0.001, not {precision!r}"
            )
    if seed is not None:
        seed = whole_number("seed", seed, 0)
    threads = thread_count(threads)
    situation = read_situation(get_variant(game), hands, board, dead, progress)
    method = (None if trials else exact_method(situation)) or Sample(
        situation, secrets.randbits(64) if seed is None else seed, trials, precision, progress
    )
    return Equity(situation, method, threads, progress)


def known_equities(
    variant: Variant, holes: Sequence[Cards], board: Cards, dead: Cards = ()
) -> list[float]:
    """The exact equities of whole hands, on this thread."""
    if not holes or any(len(hole) != variant.hole_cards for hole in holes):
        raise OmahaError(f"every hand must be whole: {variant.title} deals {variant.hole_cards}")
    if not all(0 <= card < 52 for cards in (*holes, board, dead) for card in cards):
        raise OmahaError("every card must be known here, so ?? will not do")
    return _equities(tally_known(known_situation(variant, holes, tuple(board), dead)))


def _equities(tally: Array) -> list[float]:
    pots = POT * float(tally[WEIGHT, 0])
    return [share / pots for share in tally[SHARE].tolist()]

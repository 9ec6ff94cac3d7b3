"""What a file says of one hand. Amounts are in the file's own units, and lists run from the button's left."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime
from decimal import Decimal
from typing import Literal, NamedTuple

from table.games.cards import Card
from table.games.log import BlindKind
from table.games.poker.variants import GameKeys
from table.text import name_key

MOST_PLAYERS = 10
LONGEST_NAME = 40
MOST_DECIMALS = 6
LARGEST_AMOUNT = 10**12
NOTHING = Decimal(0)

# PHH's own: deal a hand, deal the board, fold, check or call, bet or raise, and show.
Verb = Literal["dh", "db", "f", "cc", "cbr", "sm", "muck"]


class Move(NamedTuple):
    """An action. Players count from 1, and 0 is the dealer. `amount` is the total of a bet or raise."""

    text: str
    verb: Verb
    player: int = 0
    cards: tuple[Card, ...] = ()
    amount: Decimal = NOTHING
    # Its comment.
    note: str = ""
    # In its file, where the format has a line for each.
    line: int = 0


class RecordedBlind(NamedTuple):
    """A live bet that was due, from a place in the lists."""

    place: int
    kind: BlindKind
    amount: Decimal


class Occasion(NamedTuple):
    """Where and when a hand was played, and for what, as far as its file says."""

    # Only a site's own text has one.
    site: str = ""
    id: str = ""
    table: str = ""
    date: datetime | None = None
    # Such as USD. Play money and a tournament's chips have none.
    currency: str = ""
    is_tournament: bool = False
    # Whether it is from a holecard room's export, in either format.
    is_from_a_room: bool = False


def is_a_rooms_id(hand_id: str) -> bool:
    """A room numbers its hands by the microsecond."""
    return len(hand_id) == 16 and hand_id.isascii() and hand_id.isdigit()


class StatedResult(NamedTuple):
    """How PHH says that a hand ended. It may say nothing."""

    finishing_stacks: list[Decimal] | None = None
    # What each took from the pots, which may be after a rake that the file does not list.
    winnings: list[Decimal] | None = None
    rake: Decimal | None = None


class Payout(NamedTuple):
    """What a site says that it took from each player, and paid them."""

    # Less any bet that came back.
    put_in: list[Decimal]
    winnings: list[Decimal]
    # Paid by the site and not from the pot, or paid to the site if negative: cash-outs and insurance.
    side_deals: list[Decimal]
    # The places of those who sold the site their share of the pot.
    sold_out: set[int]
    pot: Decimal | None
    # The rake, and then whatever else came out of the pot, such as a jackpot's share.
    fees: list[Decimal]


@dataclass(frozen=True)
class RecordedHand:
    """One hand of poker."""

    game: GameKeys
    names: list[str]
    # Their numbers at the table.
    seats: list[int]
    stacks: list[Decimal]
    antes: list[Decimal]
    # In the order that they were posted.
    blinds: list[RecordedBlind]
    # In fixed-limit it is the small bet, and there is a big one.
    min_bet: Decimal
    big_bet: Decimal
    # A small blind that nobody posted, which counts towards the largest raise in pot-limit.
    dead_blind: Decimal
    is_bomb_pot: bool
    moves: list[Move]
    result: StatedResult | Payout
    occasion: Occasion
    # The player whose file it is, from 1.
    hero: int | None = None
    # Dead money from returning players, and from the site as a promotion.
    missed_blinds: Sequence[Decimal] = ()
    cash_drop: Decimal = NOTHING
    # The most that anyone may put in, at a table with a cap.
    cap: Decimal | None = None

    @property
    def is_from_site(self) -> bool:
        return bool(self.occasion.site)

    @property
    def has_result(self) -> bool:
        return isinstance(self.result, Payout) or bool(self.result.finishing_stacks or self.result.winnings)

    def place_of(self, player: str) -> int | None:
        """From 1, as PHH numbers its players. There its own `p2` will do for a name."""
        places = {} if self.is_from_site else {f"p{place}": place for place in range(1, len(self.names) + 1)}
        places |= {name_key(name): place for place, name in enumerate(self.names, start=1)}
        return places.get(name_key(player[:LONGEST_NAME]))

    def who(self, place: int) -> str:
        """As the file's actions call that player."""
        return self.names[place - 1] if self.is_from_site else f"p{place}"

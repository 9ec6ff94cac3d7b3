"""Poker's data, as it is sent and stored. docs/protocol.md describes the public view."""

from collections.abc import Sequence
from typing import Annotated, Literal, NotRequired, TypedDict, get_args

from typing_extensions import ReadOnly

from table.games.cards import Card
from table.games.interface import PublicHand, PublicPlayer
from table.games.log import BlindKind, Street
from table.games.poker.variants import BettingName, GameKeys
from table.validation import Field, chips, flag, one_of, whole

HIGHEST_STAKE = 1_000_000


_ROTATION = Field(
    'a list of games, such as "holdem, omaha, fixed-limit holdem"',
    lambda games: (
        games is False or type(games) is str or (type(games) is list and all(type(g) is str for g in games))
    ),
    default=[],
)
_EVERY = Field(
    "a number of hands up to 1,000, or off",
    lambda hands: hands is False or whole(0, 1000).accepts(hands),
    default=0,
)


class Stakes(TypedDict):
    """A table's blinds and antes."""

    small_blind: Annotated[int, chips(1, HIGHEST_STAKE, default=5)]
    big_blind: Annotated[int, chips(1, HIGHEST_STAKE, default=10)]
    ante: Annotated[int, chips(0, HIGHEST_STAKE, default=0)]
    big_blind_ante: Annotated[int, chips(0, HIGHEST_STAKE, default=0)]


class HomeRules(TypedDict):
    """What a table may choose besides. Records and snapshots have only those in use. See docs/rules.md."""

    # None for the variant's usual.
    betting: Annotated[BettingName | None, one_of(*get_args(BettingName), default=None)]
    rotation: Annotated[list[str] | str | Literal[False], _ROTATION]
    straddle: Annotated[bool, flag(default=False)]
    run_it_twice: Annotated[bool, flag(default=False)]
    bomb_pot_every: Annotated[int, _EVERY]
    # 0 for two big blinds.
    bomb_pot_ante: Annotated[int, chips(0, 100 * HIGHEST_STAKE, default=0)]
    bomb_pot_boards: Annotated[int, whole(1, 2, default=1)]
    show_one_card: Annotated[bool, flag(default=False)]
    rabbit_hunt: Annotated[bool, flag(default=False)]


class PokerRules(Stakes, HomeRules):
    """A poker table's options."""


class BlindsDue(TypedDict, total=False):
    """Where the big blind was, and who owes it. Empty before the first hand."""

    big_blind_seat: int
    big_blind: str
    # In a tournament. The seat may have been empty.
    small_blind_seat: int
    # By name: the seat at which each player is due the big blind.
    due_at: dict[str, int]
    owing: list[str]


class PokerCarry(BlindsDue, total=False):
    """What passes from hand to hand."""

    # The place in the rotation, and the hands that its game has yet to be dealt.
    rotation_place: int
    orbit_left: int
    hands_since_bomb_pot: int
    bomb_pot_button: int
    # The boards of one that the host has called. It is added just before the deal.
    bomb_pot_called: int


class Terms(GameKeys, total=False):
    """How one hand departs from plain no-limit hold'em."""

    # Everyone's ante, in a hand that has no blinds and starts on the flop.
    bomb_pot: int
    double_board: bool
    # In fixed-limit, the bet on the turn and river, where it is not twice the `min_bet`.
    big_bet: int
    # TDA 48: in a tournament, the cap holds in a pot of two until only two players are left.
    always_capped: bool
    # In pot-limit, a small blind that nobody posts.
    dead_blind: int
    # Only a poker site's hands have these two. They are dead money from each player, and from the house.
    missed_blinds: list[int]
    cash_drop: int
    run_it_twice: bool
    show_one_card: bool
    rabbit_hunt: bool
    # Whether beaten hands are shown too.
    show_all: bool


class PokerDeal(Terms):
    """All that decides a hand, apart from its actions. Lists run from the button's left."""

    seats: list[int]
    stacks: list[int]
    # Each is a place in those lists, a kind, and the chips due.
    blinds: Sequence[tuple[int, BlindKind, int]]
    antes: list[int]
    min_bet: int
    deck: list[Card]
    carry: PokerCarry


class PublicPokerPlayer(PublicPlayer):
    """A player as everyone sees them. `cards` is empty until they are shown."""

    bet: int
    folded: bool
    cards: list[Card]
    # Those shown one at a time, until all are.
    exposed: NotRequired[list[Card]]


class Winner(TypedDict):
    """A seat's share of a pot."""

    seat: int
    chips: int
    # 1 or 2, where there are two.
    board: NotRequired[int]


class PublicPot(TypedDict):
    """A pot, the seats that can win it, and once it is paid those that did."""

    chips: int
    seats: list[int]
    winners: list[Winner]


class PublicPokerHand(PublicHand, GameKeys):
    """A hand as everyone sees it. The button and blinds are seats."""

    street: Street
    board: list[Card]
    # Whole, with any cards that it shares with the first.
    second_board: NotRequired[list[Card]]
    # For each board, the cards that would have come.
    rabbit: NotRequired[list[list[Card]]]
    bomb_pot: NotRequired[int]
    button: int
    small_blind: int | None
    big_blind: int | None
    min_bet: int
    price: int
    pot: int
    pots: list[PublicPot]
    players: ReadOnly[Sequence[PublicPokerPlayer]]


def boards_of(public: PublicPokerHand) -> list[list[Card]]:
    return [public["board"], public["second_board"]] if "second_board" in public else [public["board"]]


def cards_seen(player: PublicPokerPlayer) -> list[Card]:
    """The whole hand, or as much of it as was shown."""
    return player["cards"] or player.get("exposed", [])

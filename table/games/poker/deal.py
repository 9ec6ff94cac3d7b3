"""From the rules to a deal, and from a deal to a hand: for tables, matches and the replayer alike."""

from collections.abc import Mapping, Sequence

from table.games.cards import Card
from table.games.log import BlindKind
from table.games.poker.engine.forced_bets import Blind
from table.games.poker.engine.hand import PokerHand
from table.games.poker.engine.player import Player
from table.games.poker.shapes import PokerDeal, Stakes, Terms
from table.games.poker.variants import betting_of, variant_of

# A board's places in the deck, with a card burned before each street.
_RUNOUT = (1, 2, 3, 5, 7)
_BOARD_TAKES = 8


def make_deal(
    stakes: Stakes, stacks: Mapping[int, int], posts: Mapping[int, BlindKind], terms: Terms
) -> PokerDeal:
    """With no cards yet. Both maps are by seat: `stacks` from the button's left, `posts` in posting order."""
    seats = list(stacks)
    deal: PokerDeal = {
        **terms,
        "seats": seats,
        "stacks": list(stacks.values()),
        "blinds": [Blind(seats.index(seat), kind, blind_due(stakes, kind)) for seat, kind in posts.items()],
        "antes": [
            terms.get("bomb_pot") or ante_due(stakes, posts.get(seat) == "big_blind") for seat in seats
        ],
        "min_bet": stakes["big_blind"],
        "deck": [],
        "carry": {},
    }
    if betting_of(terms) == "pot-limit" and posts and "small_blind" not in posts.values():
        deal["dead_blind"] = stakes["small_blind"]
    return deal


def plain_deal(stakes: Stakes, stacks: Mapping[int, int]) -> PokerDeal:
    """Of no-limit hold'em with no home rule. `stacks` is by seat, from the button's left."""
    seats = dict(enumerate(stacks, start=1))
    posts = {seats[place]: kind for place, kind in usual_posts(len(seats), straddle=False).items()}
    return make_deal(stakes, stacks, posts, {})


def usual_posts(players: int, straddle: bool) -> dict[int, BlindKind]:
    """Where the seats are numbered from the button's left, and nobody has missed a blind."""
    small, big = (2, 1) if players == 2 else (1, 2)
    posts: dict[int, BlindKind] = {small: "small_blind", big: "big_blind"}
    return {**posts, 3: "straddle"} if straddle and players > 2 else posts


def blind_due(stakes: Stakes, kind: BlindKind) -> int:
    if kind == "small_blind":
        return stakes["small_blind"]
    return 2 * stakes["big_blind"] if kind == "straddle" else stakes["big_blind"]


def ante_due(stakes: Stakes, is_big_blind: bool) -> int:
    return stakes["ante"] + (stakes["big_blind_ante"] if is_big_blind else 0)


def cards_needed(terms: Terms, players: int) -> int:
    return variant_of(terms).hole_cards * players + _BOARD_TAKES * _most_boards(terms)


def _most_boards(terms: Terms) -> int:
    return 2 if terms.get("double_board") or terms.get("run_it_twice") else 1


def deal_out(deal: PokerDeal) -> PokerHand:
    """A card each from the button's left, until all have their hands; then each board in turn."""
    deck, count = deal["deck"], len(deal["seats"])
    held = count * variant_of(deal).hole_cards
    holes = [tuple(deck[place:held:count]) for place in range(count)]
    tops = range(held, held + _BOARD_TAKES * _most_boards(deal), _BOARD_TAKES)
    return start_hand(deal, holes, [[deck[top + offset] for offset in _RUNOUT] for top in tops])


def start_hand(
    deal: PokerDeal, holes: Sequence[tuple[Card, ...]], runouts: Sequence[Sequence[Card]]
) -> PokerHand:
    players = list(map(Player, deal["seats"], deal["stacks"], holes))
    return PokerHand(players, runouts, deal["blinds"], deal["antes"], deal["min_bet"], deal)

"""A view from a few words of poker, for a bot's unit tests. The words are played through the real rules."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import replace
from fractions import Fraction

from bots.scoring.poker import PokerContest
from table import Action, HoldemView
from table.amounts import read_amount
from table.errors import Refused
from table.games.cards import UNKNOWN, Card, check_distinct, read_cards
from table.games.poker.deal import make_deal, start_hand, usual_posts
from table.games.poker.engine.boards import NEXT_STREET
from table.games.poker.engine.hand import PokerHand
from table.games.poker.game import Poker
from table.games.poker.variants import VARIANTS
from table.room.settings import read_settings
from table.text import quoted
from table.validation import MOST_CHIPS, read_fields, whole

LONGEST_STORY = 5000
_KINDS = {
    "fold": "fold", "check": "check", "call": "call", "limp": "call", "bet": "bet", "raise": "raise",
    "open": "raise", "allin": "all_in", "shove": "all_in", "jam": "all_in",
}  # fmt: skip
_ACTION = re.compile(r"(fold|check|call|limp|bet|raise|open|all[-_ ]?in|shove|jam)s?(?: to)?\b ?(.*)")
_SHARE_OF_POT = re.compile(
    r"(?:(half)|(\d{1,4}(?:\.\d{1,4})?) ?%|(\d{1,2}/[1-9]\d?))? ?(?:(?:of )?(?:the )?pot)?"
)
# A comma inside an amount divides nothing.
_BETWEEN_STEPS = re.compile(r"[;\n]|,(?!\d{3}\b)|\.(?!\d)")
_STREET = re.compile(r"(?:flop|turn|river|board)\b:?|[\[\]]")


def spot(
    cards: str | Sequence[Card],
    story: str = "",
    *,
    seats: int = 2,
    depth: int = 100,
    stacks: Sequence[int] | None = None,
    rules: Mapping[str, object] | None = None,
) -> HoldemView:
    """The view of whoever is next to act after the `story`, holding these `cards`. See docs/bots.md."""
    try:
        hole = _cards_in(cards if isinstance(cards, str) else " ".join(cards))
        steps = _steps_in(story)
        board = [card for step in steps if isinstance(step, list) for card in step]
        check_distinct([*hole, *board])
        hand = _deal(_game_for(hole, rules or {}), seats, depth, stacks, board)
        _play(hand, steps)
    except Refused as refused:
        raise ValueError(refused.advice) from None
    names = {player.seat: f"seat {player.seat}" for player in hand.players}
    return replace(hand.view(hand.waiting[0]), cards=tuple(hole), names=names)


def _cards_in(words: str) -> list[Card]:
    if UNKNOWN in (cards := read_cards(_STREET.sub("", words))):
        raise _bad("Name every card.")
    return cards


def _steps_in(story: str) -> list[re.Match[str] | list[Card]]:
    """Each is an action, or some cards for the board."""
    if len(story) > LONGEST_STORY:
        raise _bad(f"A story may take at most {LONGEST_STORY:,} characters.")
    steps: list[re.Match[str] | list[Card]] = []
    for words in filter(None, (" ".join(each.split()) for each in _BETWEEN_STEPS.split(story.lower()))):
        try:
            steps.append(_ACTION.fullmatch(words) or _cards_in(words))
        except Refused:
            raise _bad(
                f"{quoted(words)} is neither an action nor cards. Tell each player's action in turn, "
                "with no names: raise 3bb, call, flop Kh 7c 2d, check"
            ) from None
    return steps


def _game_for(hole: Sequence[Card], rules: Mapping[str, object]) -> Poker:
    variant = next((each for each in VARIANTS.values() if each.hole_cards == len(hole)), None)
    if not variant:
        raise _bad("Give two hole cards, or four for Omaha.")
    game = read_settings({**PokerContest.usual_stakes(rules), **rules, "game": variant.name}).game
    assert isinstance(game, Poker)
    return game


def _deal(game: Poker, seats: int, depth: int, stacks: Sequence[int] | None, board: list[Card]) -> PokerHand:
    sizes = {"seats": whole(2, game.most_seats), "depth": whole(1, 100_000)}
    read_fields({"seats": len(stacks) if stacks else seats, "depth": depth}, sizes, "bad_usage")
    by_seat = dict(enumerate(stacks or [depth * game.every_rule["big_blind"]] * seats, start=1))
    if not all(map(whole(1, MOST_CHIPS).accepts, by_seat.values())):
        raise _bad("Each stack must be a whole number of chips, above zero.")
    posts = usual_posts(len(by_seat), game.every_rule["straddle"])
    deal = make_deal(game.every_rule, by_seat, posts, game.terms(game.rotation[0], 0))
    return start_hand(deal, [()] * len(by_seat), [board])


def _play(hand: PokerHand, steps: Sequence[re.Match[str] | list[Card]]) -> None:
    told = 0
    for step in steps:
        if isinstance(step, list):
            if hand.waiting:
                raise _bad(f"Seat {hand.waiting[0]} has yet to act before {' '.join(step)}.")
            told += len(step)
            continue
        _deal_to_next_turn(hand, told)
        try:
            hand.apply(hand.waiting[0], _action(step, hand.view(hand.waiting[0])))
        except Refused as refused:
            raise _bad(f"Seat {hand.waiting[0]} cannot {quoted(step[0])}. {refused}") from None
    _deal_to_next_turn(hand, told)


def _deal_to_next_turn(hand: PokerHand, told: int) -> None:
    """`told` is how many of the board's cards the story has given so far."""
    if hand.waiting:
        return
    if sum(player.stack > 0 for player in hand.live) < 2 or hand.boards.are_complete:
        raise _bad("The betting is over, so nobody has a decision. End the story one action sooner.")
    street, count = NEXT_STREET[len(hand.board)]
    if told != len(hand.board) + count:
        raise _bad(
            f"The {street} is due: give {'three cards' if count > 1 else 'one card'}, and then the betting."
        )
    hand.advance()


def _action(step: re.Match[str], view: HoldemView) -> Action:
    kind, size = _KINDS[re.sub("[-_ ]", "", step[1])], step[2]
    if kind in ("bet", "raise") and not size and view.betting != "fixed-limit":
        raise _bad(f"Say how much, as in: {kind} 300, {kind} 3bb or {kind} half pot.")
    if not size:
        return Action(kind)
    if share := _SHARE_OF_POT.fullmatch(size):
        half, percent, fraction = share.groups()
        part = Fraction(percent) / 100 if percent else Fraction("1/2" if half else fraction or 1)
        return Action(kind, view.pot_raise(float(part)))
    return Action(kind, read_amount(size, big_blind=view.big_blind, bet=max(view.bets.values())))


def _bad(advice: str) -> Refused:
    return Refused("bad_usage", advice)

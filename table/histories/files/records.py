"""A hand from a file as a room would have stored it, so that it can be listed and counted in the same way."""

from decimal import Decimal

from table.games.poker.shapes import PublicPokerHand, Stakes
from table.histories.phh.check import rake_from_each
from table.histories.recorded.hand import NOTHING, Payout
from table.histories.recorded.replay import Replay
from table.histories.recorded.text import HandText
from table.protocol.history import OTHER_CENTS, OTHER_CHIPS, Origin
from table.room.journal import HandRecord

# An unknown stack can go all-in for more than an index can hold.
LARGEST_POT = 2**48


def record_of(replay: Replay) -> HandRecord:
    """Of a hand that is over. Its players are in the seats that the replay gave them."""
    history, hand = replay.history, replay.hand
    small = next((chips for _, kind, chips in hand.blinds if kind == "small_blind"), hand.min_bet // 2)
    return {
        "game": hand.variant.name,
        "rules": Stakes(
            small_blind=min(small, hand.min_bet), big_blind=hand.min_bet, ante=0, big_blind_ante=0
        ),
        "format": "tournament" if history.occasion.is_tournament else "cash",
        "max_seats": len(history.names),
        "admitted": None,
        "players": [
            {"seat": seat, "name": history.names[seat - 1], "won": won, "private": {}}
            for seat, won in results_of(replay).items()
        ],
        "public": with_every_card(replay),
    }


def origin_of(replay: Replay, entry: HandText) -> Origin:
    history, result = replay.history, replay.history.result
    dealt_with_site = enumerate(result.side_deals if isinstance(result, Payout) else (), start=1)
    return {
        "site": history.occasion.site or "PHH",
        "id": history.occasion.id or entry.label,
        "currency": history.occasion.currency or (OTHER_CHIPS if replay.scale == 1 else OTHER_CENTS),
        "rake": _rake_of(replay),
        "cashed_out": [seat for seat, amount in dealt_with_site if amount],
        "format": entry.format,
        "text": entry.text,
    }


def results_of(replay: Replay) -> dict[int, int]:
    """By seat, what each really won or lost: after the rake, where the file tells of one."""
    result, by_the_rules = replay.history.result, replay.hand.result()
    if isinstance(result, Payout):
        parts = zip(result.winnings, result.side_deals, result.put_in, strict=True)
        return dict(enumerate((replay.to_chips(won + side - paid) for won, side, paid in parts), start=1))
    raked = rake_from_each(replay, result)
    if not raked and result.rake and result.finishing_stacks:
        pairs = zip(replay.stacks(), result.finishing_stacks, strict=True)
        raked = [
            ours - theirs if ours.is_finite() and theirs.is_finite() else NOTHING for ours, theirs in pairs
        ]
    # A file may cut a chip between two winners, which is no rake.
    if sum(raked) < Decimal(1) / replay.scale:
        return by_the_rules
    return {seat: won - replay.to_chips(raked[seat - 1]) for seat, won in by_the_rules.items()}


def _rake_of(replay: Replay) -> int:
    result = replay.history.result
    if not isinstance(result, Payout):
        return -sum(results_of(replay).values())
    return replay.to_chips(sum(result.fees, NOTHING))


def with_every_card(replay: Replay) -> PublicPokerHand:
    """A file keeps no secret from its reader."""
    public, told = replay.hand.public(), {player.seat: list(player.cards) for player in replay.hand.players}
    return {**public, "players": [{**player, "cards": told[player["seat"]]} for player in public["players"]]}

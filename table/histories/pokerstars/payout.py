"""What a site says that each player paid and was paid, added up from its lines with no rule applied."""

from collections.abc import Mapping
from decimal import Decimal

from table.histories.pokerstars.lines import Lines
from table.histories.pokerstars.posts import Posts
from table.histories.recorded.hand import NOTHING, Payout


def read_payout(lines: Lines, places: Mapping[int, int], posts: Posts) -> Payout:
    """`places` are by seat, and count from 0."""
    bets, in_front = posts.live[:], posts.live[:]
    winnings, side_deals = [NOTHING] * len(places), [NOTHING] * len(places)
    sold_out = set()
    for line in lines.play:
        place = places.get(line.seat, 0)
        match line.kind:
            case "board":
                in_front = [NOTHING] * len(places)
            case "calls" | "bets" | "raises":
                added = line.amount - in_front[place] if line.kind == "raises" else line.amount
                in_front[place] += added
                bets[place] += added
            case "returned":
                bets[place] -= line.amount
            case "collected":
                winnings[place] += line.amount
            case "cashed out":
                side_deals[place] += line.amount
                sold_out.add(place)
            case "receives":
                side_deals[place] += line.amount
            case "pays":
                side_deals[place] -= line.amount
    if lines.pot is not None:
        _return_unlisted_bet(bets, lines.pot - sum(posts.antes + posts.missed, lines.cash_drop))
    put_in = [sum(parts, NOTHING) for parts in zip(posts.antes, posts.missed, bets, strict=True)]
    return Payout(put_in, winnings, side_deals, sold_out, lines.pot, lines.fees)


def _return_unlisted_bet(bets: list[Decimal], bets_in_pot: Decimal) -> None:
    """Older hands have no line for an uncalled bet. It shows only in a pot that is short by that much."""
    *_, second, top = sorted(bets)
    if sum(bets) - bets_in_pot == top - second:
        bets[bets.index(top)] = second

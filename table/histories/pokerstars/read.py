"""Reading one hand of a site's text."""

from collections.abc import Iterator, Mapping, Sequence
from urllib.parse import unquote_plus

from table.games.poker.variants import betting_of, variant_of
from table.histories.pokerstars.heading import HEADING, read_heading
from table.histories.pokerstars.lines import Kind, Lines, SiteSeat, read_lines
from table.histories.pokerstars.payout import read_payout
from table.histories.pokerstars.posts import read_posts
from table.histories.pokerstars.split import LONGEST_LINE
from table.histories.recorded.hand import (
    LONGEST_NAME,
    MOST_PLAYERS,
    NOTHING,
    Move,
    RecordedHand,
    StatedResult,
    Verb,
)
from table.histories.recorded.strangers import other_history
from table.histories.recorded.text import LONGEST_HAND, HandText, bad_file
from table.text import plain

_VERBS: Mapping[Kind, Verb] = {
    "folds": "f", "checks": "cc", "calls": "cc", "bets": "cbr", "raises": "cbr", "board": "db",
}  # fmt: skip


def read_hand(entry: HandText) -> RecordedHand:
    if len(entry.text) > LONGEST_HAND:
        raise bad_file(f"A hand may take at most {LONGEST_HAND:,} characters.")
    first, *rest = entry.text.split("\n")
    if not (start := HEADING.match(first[:LONGEST_LINE])):
        kind = other_history(entry.text)
        raise bad_file(f"It is {kind}." if kind else "It lacks its first line, such as PokerStars Hand #123.")
    heading, lines = read_heading(start), read_lines(rest, entry.line + 1)
    if lines.is_cancelled:
        raise bad_file("The site cancelled it, and gave back every bet.")
    players = _from_the_button(_dealt_in(lines), lines)
    places = {player.number: place for place, player in enumerate(players)}
    posts = read_posts(lines.play, players, heading)
    moves = [*_deals(lines, places, variant_of(heading.game).hole_cards), *_actions(lines, places)]
    has_small_blind = any(blind.kind == "small_blind" for blind in posts.blinds)
    first_move = next((line.kind for line in lines.play if line.kind in _VERBS), None)
    is_fixed = betting_of(heading.game) == "fixed-limit"
    heroes = [places[seat] + 1 for seat in lines.dealt]
    return RecordedHand(
        game=heading.game,
        names=[_name_of(player, heading.occasion.is_from_a_room) for player in players],
        seats=list(places),
        stacks=[player.stack for player in players],
        antes=posts.antes,
        blinds=posts.blinds,
        min_bet=posts.big_blind or heading.big,
        big_bet=max(heading.big, 2 * posts.big_blind) if is_fixed else posts.big_blind,
        dead_blind=posts.small_blind if posts.blinds and not has_small_blind else NOTHING,
        is_bomb_pot=not posts.blinds and all(posts.antes) and first_move == "board",
        moves=moves,
        result=read_payout(lines, places, posts) if lines.has_summary else StatedResult(),
        occasion=heading.occasion._replace(table=plain(lines.table[:LONGEST_NAME])),
        hero=heroes[0] if len(heroes) == 1 else None,
        missed_blinds=posts.missed,
        cash_drop=lines.cash_drop,
        cap=heading.cap,
    )


def _name_of(player: SiteSeat, is_escaped: bool) -> str:
    name = unquote_plus(player.name) if is_escaped else player.name
    return plain(name[:LONGEST_NAME]) or f"Seat {player.number}"


def _dealt_in(lines: Lines) -> list[SiteSeat]:
    """In a tournament even those who sit out are dealt in, so only their actions tell."""
    if not lines.seats:
        raise bad_file(
            "It lists no seats. If it is in another language, have the site save hands in English."
        )
    took_part = {line.seat for line in lines.play} | lines.dealt.keys()
    players = [
        seat
        for number, seat in sorted(lines.seats.items())
        if number in took_part or not (lines.has_summary or seat.is_out or not seat.stack)
    ]
    if not 2 <= len(players) <= MOST_PLAYERS:
        raise bad_file(f"A hand must be dealt to 2 to {MOST_PLAYERS} players, and this has {len(players)}.")
    if not all(player.stack for player in players):
        raise bad_file("A player with no chips is dealt in.")
    return players


def _from_the_button(players: Sequence[SiteSeat], lines: Lines) -> list[SiteSeat]:
    """The button may be on an empty seat, or missing from a converted hand."""
    button, seats = lines.button, [player.number for player in players]
    small = next((line.seat for line in lines.play if line.kind == "small blind"), 0)
    if small and len(seats) == 2 and button not in seats:
        flop = next((at for at, line in enumerate(lines.play) if line.kind == "board"), len(lines.play))
        opener = next((line.seat for line in lines.play[flop:] if line.kind in ("checks", "bets")), None)
        button = small - 1 if opener == small else small
    elif small and not button:
        button = small - 1
    return sorted(players, key=lambda player: player.number <= button)


def _deals(lines: Lines, places: Mapping[int, int], hole_cards: int) -> Iterator[Move]:
    """Every card that the hand tells of is in its player's deal. One shown alone is left unknown."""
    for seat, place in places.items():
        cards = tuple(dict.fromkeys(lines.dealt.get(seat, ()) + lines.shown.get(seat, ())))
        if len(cards) > hole_cards:
            raise bad_file(f"Seat {seat} is given {len(cards)} cards, and this game deals {hole_cards}.")
        yield Move("", "dh", place + 1, cards if len(cards) == hole_cards else ())


def _actions(lines: Lines, places: Mapping[int, int]) -> Iterator[Move]:
    for number, text, kind, seat, amount, cards in lines.play:
        if kind in _VERBS:
            yield Move(text, _VERBS[kind], places[seat] + 1 if seat else 0, cards, amount, line=number)
    # Once someone is all-in, the rules turn up every hand that is known.
    is_all_in = any(line.text.endswith("all-in") for line in lines.play)
    for line in lines.play:
        if line.kind == "mucks" and not (is_all_in and line.seat in lines.shown | lines.dealt):
            yield Move(line.text, "muck", places[line.seat] + 1, line=line.number)

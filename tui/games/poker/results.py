"""Who won what in a poker scene, and who can still win it, in words."""

from collections import Counter

from rich.cells import cell_len

from table.games.cards import Card
from table.games.poker.shapes import PublicPot
from table.games.poker.walk import winnings
from table.text import ordinal
from tui.felt.canvas import fit
from tui.games.poker.narration import (
    PokerScene,
    is_contested,
    known_boards,
    player_in,
    shown_hand,
    variant_in,
)
from tui.words.money import money
from tui.words.numbers import amount

# A line with room for more than its winner and their hand.
_ROOMY = 50


def winners(scene: PokerScene) -> Counter[int]:
    """By seat: the chips won."""
    return winnings(scene.hand) if scene.has_hand else Counter()


def _won_on(scene: PokerScene, board: int) -> Counter[int]:
    """The same, on one board. The first is 0, and the main pot's winners come first."""
    won: Counter[int] = Counter()
    for pot in scene.hand["pots"]:
        won.update(
            {each["seat"]: each["chips"] for each in pot["winners"] if each.get("board", 1) == board + 1}
        )
    return won


def _is_halved(scene: PokerScene) -> bool:
    return "second_board" in scene.hand and is_contested(scene)


def winning_cards(scene: PokerScene) -> list[set[Card]]:
    """For each board, the five that took each pot, where it came to a showdown."""
    found: list[set[Card]] = []
    for place, board in enumerate(known_boards(scene) if scene.has_hand else ()):
        hands = [player_in(scene, seat)["cards"] for seat in _won_on(scene, place) if is_contested(scene)]
        found.append(
            {card for cards in hands if cards for card in variant_in(scene).best_cards(cards, board)}
        )
    return found


def _pot_name(index: int, pots: int) -> str:
    return (
        "pot" if pots == 1 else "main pot" if not index else "side pot" if pots == 2 else f"side pot {index}"
    )


def _takes(scene: PokerScene, pot: PublicPot) -> str:
    seats = [winner["seat"] for winner in pot["winners"]]
    if len(seats) == 1:
        return scene.does(seats[0], "win")
    return (
        f"{' and '.join(map(scene.name, seats))} split" if len(seats) == 2 else f"{len(seats)} players split"
    )


def _pot_won(scene: PokerScene, pot: PublicPot, name: str, width: int) -> str:
    """Where it is too long, the hand's detail goes first, then the pot's name, then part of the winner's."""
    takes, chips = _takes(scene, pot), amount(pot["chips"])
    if not (shown := shown_hand(scene, pot["winners"][0]["seat"])):
        return f"{takes} {name}: {chips}"
    how, brief = shown.name, shown.short_name
    for line in (f"{takes} {name}: {chips}, {how}", f"{takes} {name}: {chips}, {brief}"):
        if cell_len(line) <= width:
            return line
    ending = f" {chips}, {brief}"
    return fit(takes, width - len(ending)) + ending


def _board_won(scene: PokerScene, board: int, width: int) -> str:
    """Side pots are added up, so that each board has one line."""
    won, label = _won_on(scene, board), ordinal(board + 1) + " board" * (width >= _ROOMY)
    (seat, chips), *others = won.items()
    wins = [f"{scene.does(seat, 'win')} {amount(chips)}"]
    if shown := shown_hand(scene, seat, board):
        wins[:0] = (f"{wins[0]}, {name}" for name in (shown.name, shown.short_name))
    rest = "".join(f"; {scene.name(other)} {amount(theirs)}" for other, theirs in others)
    choices = [f"{label}: {words}{rest}" for words in wins]
    return next((line for line in choices if cell_len(line) <= width), choices[-1])


def has_one_result(scene: PokerScene) -> bool:
    """Whether one line can say who won, and the next with what."""
    return not _is_halved(scene) and 1 in (len(scene.hand["pots"]), len(winners(scene)))


def verdict(scene: PokerScene, width: int = 1000) -> list[str]:
    """A line for each pot, with its winners and their hand. With one result, the hand has its own line."""
    if not (pots := scene.hand["pots"]):
        # All folded to a big blind that had no small blind before it.
        return ["No pot", "Everyone else folded"]
    if _is_halved(scene):
        return [_board_won(scene, board, width) for board in (0, 1)]
    if not has_one_result(scene):
        return [_pot_won(scene, pot, _pot_name(index, len(pots)), width) for index, pot in enumerate(pots)]
    how = "Everyone else folded"
    if is_contested(scene):
        shown = shown_hand(scene, pots[0]["winners"][0]["seat"])
        how = shown.name.capitalize() if shown else ""
    return [f"{_takes(scene, pots[0])} {amount(scene.hand['pot'])}", how]


def outcome(scene: PokerScene) -> str:
    if not (won := winners(scene)):
        return "no pot"
    seat, chips = won.most_common(1)[0]
    shown = shown_hand(scene, seat)
    how = "no showdown" if not is_contested(scene) else shown.short_name if shown else ""
    if _is_halved(scene):
        how = "both boards" if all(seat in _won_on(scene, board) for board in (0, 1)) else "one board"
    return f"{scene.name(seat)} won {money(chips, scene.currency)}, {how}"


def pot_claims(scene: PokerScene, width: int = 1000) -> list[str]:
    """Who can win each pot."""
    claims = []
    for index, pot in enumerate(scene.hand["pots"]):
        label = f"{'side' if index else 'main'} {amount(pot['chips'])}: "
        names = ", ".join(map(scene.name, pot["seats"]))
        claims.append(label + (names if cell_len(label + names) <= width else f"{len(pot['seats'])} players"))
    return claims

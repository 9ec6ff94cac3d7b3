"""A hold'em scene in words: what each seat is doing, who won, and the hand told in words."""

from collections import Counter

from rich.cells import cell_len

from table.games.cards import UNKNOWN, Card
from table.games.log import Event
from table.games.poker.ranking import MadeHand, best_five, made_hand
from table.games.poker.shapes import PublicPokerHand, PublicPokerPlayer, PublicPot
from table.games.poker.walk import walk, winnings
from table.protocol.snapshot import SeatState
from tui.felt.canvas import fit
from tui.felt.look import Look
from tui.games.scene import Passage, Scene, is_away, why_forced
from tui.words.numbers import amount

STREETS = {"preflop": "Pre-flop", "flop": "Flop", "turn": "Turn", "river": "River"}
_POSTS = {"small_blind": "small blind", "big_blind": "big blind", "straddle": "straddle", "post": "post"}


PokerScene = Scene[PublicPokerHand]


def find_player(scene: PokerScene, seat: int) -> PublicPokerPlayer | None:
    """None if the seat was not dealt in."""
    players = scene.hand["players"] if scene.has_hand else ()
    return next((player for player in players if player["seat"] == seat), None)


def player_in(scene: PokerScene, seat: int) -> PublicPokerPlayer:
    player = find_player(scene, seat)
    assert player
    return player


def cards_of(scene: PokerScene, seat: int) -> list[Card]:
    """As far as this viewer may see them."""
    player = find_player(scene, seat)
    own = scene.private.get("cards", []) if scene.is_me(seat) else []
    return (player["cards"] or own or scene.told.get(seat, [])) if player else []


def has_mucked(scene: PokerScene, seat: int) -> bool:
    return any(event["kind"] == "muck" and event["seat"] == seat for event in scene.hand["log"])


def winners(scene: PokerScene) -> Counter[int]:
    """By seat: the chips won."""
    return winnings(scene.hand) if scene.has_hand else Counter()


def is_contested(scene: PokerScene) -> bool:
    return sum(not player["folded"] for player in scene.hand["players"]) > 1


def board_of(scene: PokerScene) -> list[Card]:
    return [card for card in scene.hand["board"] if card != UNKNOWN]


def shown_hand(scene: PokerScene, seat: int) -> MadeHand | None:
    cards = player_in(scene, seat)["cards"]
    return made_hand(cards + board_of(scene)) if cards else None


def winning_cards(scene: PokerScene) -> set[Card]:
    """The five that took each pot, where it came to a showdown."""
    if not scene.over or not is_contested(scene):
        return set()
    hands = [player_in(scene, seat)["cards"] for seat in winners(scene)]
    return {card for cards in hands if cards for card in best_five(board_of(scene) + cards)}


def all_in_hands(scene: PokerScene) -> dict[int, list[Card]]:
    """The hands turned up with cards still to come."""
    if not scene.has_hand or scene.over or len(scene.hand["board"]) == 5 or UNKNOWN in scene.hand["board"]:
        return {}
    hands = {player["seat"]: player["cards"] for player in scene.hand["players"] if not player["folded"]}
    return hands if len(hands) > 1 and all(hands.values()) else {}


def price_for(scene: PokerScene, seat: int) -> int:
    player = player_in(scene, seat)
    return max(0, min(player["stack"], scene.hand["price"] - player["bet"]))


def doing(scene: PokerScene, seat: SeatState) -> tuple[str, str]:
    """A seat's state in a few words, and their colour."""
    number, player = seat["seat"], find_player(scene, seat["seat"])
    if not player:
        return scene.absence(seat), "faint"
    if won := winners(scene)[number]:
        return f"wins {amount(won)}", "good"
    if player["folded"]:
        if is_away(seat):
            return scene.absence(seat), "faint"
        return "timed out" if seat["timeouts"] else "folded", "faint"
    if has_mucked(scene, number):
        return "mucked", "faint"
    if len(scene.hand["board"]) == 5 and (shown := shown_hand(scene, number)):
        return shown.short_name, "text"
    if not player["stack"]:
        return "all-in", "bad"
    if seat["connected"] is False:
        return scene.absence(seat), "bad"
    this_street = [
        e for e in scene.hand["log"] if e["seat"] == number and e["street"] == scene.hand["street"]
    ]
    kind = this_street[-1]["kind"] if this_street else ""
    if kind in ("bet", "raise", "call") and player["bet"]:
        return f"{kind} {amount(player['bet'])}", "dim" if kind == "call" else "gold"
    return _POSTS.get(kind, "check" if kind == "check" else ""), "dim"


def pot_name(index: int, pots: int) -> str:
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


def verdict(scene: PokerScene, width: int = 1000) -> list[str]:
    """A line for each pot, with its winners and their hand. With one result, the hand has its own line."""
    if not (pots := scene.hand["pots"]):
        # All folded to a big blind that had no small blind before it.
        return ["No pot", "Everyone else folded"]
    if len(pots) != 1 and len(winners(scene)) != 1:
        return [_pot_won(scene, pot, pot_name(index, len(pots)), width) for index, pot in enumerate(pots)]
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
    return f"{scene.name(seat)} won {amount(chips)}, {how}"


def pot_claims(scene: PokerScene, width: int = 1000) -> list[str]:
    """Who can win each pot."""
    claims = []
    for index, pot in enumerate(scene.hand["pots"]):
        label = f"{'side' if index else 'main'} {amount(pot['chips'])}: "
        names = ", ".join(map(scene.name, pot["seats"]))
        claims.append(label + (names if cell_len(label + names) <= width else f"{len(pot['seats'])} players"))
    return claims


def story(scene: PokerScene, look: Look) -> list[Passage]:
    passages = [Passage(STREETS["preflop"], [])]
    antes = [line["amount"] for line in scene.hand["log"] if line["kind"] == "ante"]
    if len(antes) > 1:
        passages[0].lines.append(f"Antes of {amount(max(antes))}")
    for step in walk(scene.hand):
        event = step.event
        if event.kind == "board":
            passages.append(Passage(f"{STREETS[event.street]} {look.cards(event.cards)}", []))
        elif event.kind != "win" and (event.kind != "ante" or len(antes) == 1):
            all_in = ", all-in" if step.all_in else ""
            passages[-1].lines.append(_told(scene, event, look) + all_in + why_forced(step.forced))
    if scene.over:
        passages.append(Passage("Result", [line for line in verdict(scene) if line]))
    return passages


def _told(scene: PokerScene, event: Event, look: Look) -> str:
    seat, kind, chips = event.seat, event.kind, amount(event.amount)
    match kind:
        case "fold" | "check" | "muck":
            return scene.does(seat, kind)
        case "call" | "bet" | "ante":
            return f"{scene.does(seat, kind)} {chips}"
        case "raise":
            return f"{scene.does(seat, kind)} to {chips}"
        case "show":
            return f"{scene.does(seat, kind)} {look.cards(event.cards)}"
        case "uncalled":
            return f"{scene.does(seat, 'take')} back {chips}"
    return f"{scene.does(seat, 'post')} {chips}"

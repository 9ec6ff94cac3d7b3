"""A blackjack scene in words: totals, outcomes, house rules, and the round told in words."""

from collections.abc import Sequence

from table import BlackjackView
from table.games.blackjack.rules import total_of
from table.games.blackjack.shapes import (
    BlackjackRules,
    PublicDealer,
    PublicPlayerHand,
    PublicRound,
    PublicSpot,
)
from table.games.blackjack.view import view_of
from table.games.cards import Card
from table.games.log import LogLine
from table.protocol.snapshot import SeatState
from table.validation import read_shape
from tui.felt.chips import tone
from tui.felt.look import Look
from tui.games.scene import Passage, Scene, is_away, why_forced
from tui.words.numbers import amount, counted, signed

_TITLES = {
    "betting": "Bets",
    "deal": "Deal",
    "insurance": "Insurance",
    "peek": "Peek",
    "play": "Play",
    "dealer": "Dealer",
}
_RESULTS = ("win", "lose", "push", "blackjack")


BlackjackScene = Scene[PublicRound]


def spot_of(scene: BlackjackScene, seat: int) -> PublicSpot | None:
    spots = scene.hand["players"] if scene.has_hand else ()
    return next((spot for spot in spots if spot["seat"] == seat), None)


def own_view(scene: BlackjackScene) -> BlackjackView | None:
    """None unless it is the viewer's turn."""
    turn = scene.my_turn
    return view_of(scene.hand, {}, turn["seat"], turn["legal"]) if turn else None


def rules_of(scene: BlackjackScene) -> BlackjackRules:
    """The round's, or between rounds the table's."""
    return scene.hand["rules"] if scene.has_hand else read_shape(scene.snapshot["rules"], BlackjackRules)


def total_words(cards: Sequence[Card]) -> str:
    total, soft = total_of(cards)
    if total >= 21 or len(cards) < 2:
        return str(total) if total else ""
    return f"{'soft' if soft else 'hard'} {total}"


def hand_words(hand: PublicPlayerHand, brief: bool = False) -> tuple[str, str]:
    """Where a hand stands, and the colour for it."""
    outcome, total = hand["outcome"], hand["total"]
    if not outcome:
        return total_words(hand["cards"]) + (" ×2" if hand["doubled"] else ""), "text"
    words = {
        "blackjack": "BJ" if brief else "blackjack",
        "even_money": "even" if brief else "even money",
        "surrender": "gave up",
    }.get(outcome, f"{total} {outcome}")
    return f"{words} {signed(hand['won'])}" if hand["won"] else words, tone(hand["won"])


def dealer_words(scene: BlackjackScene, landed: int | None = None) -> str:
    """While a card is on its way, they tell only of so many as have `landed`."""
    cards = scene.hand["dealer"]["cards"][:landed]
    total, soft = total_of(cards)
    dealer: PublicDealer = {**scene.hand["dealer"], "cards": cards, "total": total, "soft": soft}
    if scene.hand["phase"] == "peek":
        return "Dealer peeks…"
    if len(cards) < 2:
        return f"Dealer shows {'an ace' if total == 11 else total}" if cards else "Dealer"
    return f"Dealer busts with {total}" if total > 21 else f"Dealer has {_dealer_holds(dealer)}"


def _dealer_holds(dealer: PublicDealer) -> str:
    total = dealer["total"]
    if total == 21 and len(dealer["cards"]) == 2:
        return "blackjack"
    return f"soft {total}" if dealer["soft"] and total < 21 else str(total)


def doing(scene: BlackjackScene, seat: SeatState) -> tuple[str, str]:
    spot = spot_of(scene, seat["seat"])
    if not spot:
        return scene.absence(seat, hand="round"), "faint"
    if not spot["hands"]:
        return scene.absence(seat) if is_away(seat) else "no bet", "faint"
    if scene.over:
        net = spot["stack"] - spot["started"]
        return f"{'wins' if net > 0 else 'loses'} {amount(abs(net))}" if net else "even", tone(net)
    insured = " insured" if spot["insurance"] and not spot["insurance_won"] else ""
    return f"bet {amount(sum(hand['bet'] for hand in spot['hands']))}{insured}", "dim"


def house_rules(rules: BlackjackRules) -> list[str]:
    """What is printed on the felt: the two rules that matter most, then the rest."""
    odds = rules["blackjack_pays"]
    pays = f"Blackjack pays {odds}"
    if rules["any_21_wins"]:
        pays = "Any 21 wins at once, at 1:1" if odds == "1:1" else f"{pays} · Any 21 wins"
    rest = [counted(rules["decks"], "deck")]
    if rules["double_on"] != "none":
        after = " (not after split)" if rules["max_hands"] > 1 and not rules["double_after_split"] else ""
        rest.append(f"double {rules['double_on']}{after}")
    if rules["max_hands"] > 1:
        rest.append(f"split to {rules['max_hands']}")
        aces = {"resplit": rules["resplit_aces"], "hit": rules["hit_split_aces"]}
        if any(aces.values()):
            rest.append(f"{'/'.join(word for word in aces if aces[word])} aces")
    if rules["surrender"] == "late":
        rest.append("surrender")
    if not rules["peek"]:
        rest.append("hit or stand only · no peek")
    return [f"{pays} · Dealer {'hits' if rules['hit_soft_17'] else 'stands on'} soft 17", " · ".join(rest)]


def outcome(scene: BlackjackScene) -> str:
    spot, dealer = spot_of(scene, scene.me["seat"]) if scene.me else None, scene.hand["dealer"]
    if not dealer["cards"]:
        return "no bets"
    ending = f"busts {dealer['total']}" if dealer["total"] > 21 else _dealer_holds(dealer)
    if spot and spot["hands"]:
        return f"You {signed(spot['stack'] - spot['started'])}, dealer {ending}"
    return f"Dealer {ending}"


def why_it_ended(scene: BlackjackScene) -> str:
    """How the viewer won or lost the round. Empty until it is over, or if they were not in it."""
    spot = spot_of(scene, scene.me["seat"]) if scene.me and scene.over else None
    if not spot or not spot["hands"]:
        return ""
    reasons = list(dict.fromkeys(_reason(hand, scene.hand["dealer"]) for hand in spot["hands"]))
    if spot["insurance"]:
        won = spot["insurance_won"]
        reasons.append(f"insurance {'paid' if won > 0 else 'cost'} {amount(abs(won))}")
    net = spot["stack"] - spot["started"]
    result = f"You {'won' if net > 0 else 'lost'} {amount(abs(net))}" if net else "You broke even"
    return f"{result}: {'; '.join(reasons)}."


def _reason(hand: PublicPlayerHand, dealer: PublicDealer) -> str:
    yours = f"your {'doubled ' if hand['doubled'] else ''}{hand['total']}"
    theirs = f"the dealer's {_dealer_holds(dealer)}"
    match hand["outcome"]:
        case "bust":
            return f"{yours} went over 21"
        case "surrender":
            return "surrender gives up half the bet"
        case "blackjack":
            return "you had blackjack"
        case "even_money":
            return "you took even money"
        case "lose":
            return f"{theirs} beat {yours}"
        case "push":
            return f"{yours} tied {theirs}"
    if dealer["total"] > 21:
        return f"the dealer went bust with {dealer['total']}"
    # Under `any_21_wins` it is paid before the dealer draws.
    return f"{yours} beat {theirs}" if hand["total"] > dealer["total"] else f"{yours} won at once"


def story(scene: BlackjackScene, look: Look) -> list[Passage]:
    passages: list[Passage] = []
    first_cards: dict[int, list[str]] = {}
    for event in scene.hand["log"]:
        paid = event["street"] == "dealer" and event["kind"] in _RESULTS
        title = "Result" if paid else _TITLES[event["street"]]
        if not passages or passages[-1].title != title:
            passages.append(Passage(title, []))
        if event["street"] == "deal" and event["kind"] == "card":
            first_cards.setdefault(event["seat"], []).extend(event["cards"])
            passages[-1].lines[:] = [
                f"{scene.name(seat) if seat else 'Dealer'} {look.cards(cards)}"
                for seat, cards in first_cards.items()
            ]
        else:
            passages[-1].lines.append(_told(scene, event, look) + why_forced(event.get("forced")))
    return passages


def _told(scene: BlackjackScene, event: LogLine, look: Look) -> str:
    seat, kind = event["seat"], event["kind"]
    chips, card = amount(event.get("amount", 0)), look.cards(event.get("cards", ()))
    if not seat:
        said = {"card": f"Draws {card}", "reveal": f"Turns up {card}", "no_blackjack": "No blackjack"}
        return said.get(kind, "The shoe is empty, so the discards are shuffled")
    verb, rest = {
        "bet": ("bet", chips),
        "insure": ("insure", f"for {chips}"),
        "decline": ("decline", ""),
        "even_money": ("take", f"even money, {chips}"),
        "insurance_won": ("win", f"{chips} on insurance"),
        "insurance_lost": ("lose", f"{chips} on insurance"),
        "card": ("draw", card),
        "hit": ("draw", card),
        "double": ("double", f"for {card}"),
        "blackjack": ("win", f"{chips} with blackjack"),
        "win": ("win", chips),
        "lose": ("lose", chips),
    }.get(kind, (kind, ""))
    return f"{scene.does(seat, verb)} {rest}".rstrip()

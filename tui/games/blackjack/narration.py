"""Reading a blackjack scene: totals, outcomes, house rules, and the round told in words."""

from typing import Any

from table.games.interface import Plain
from table.protocol.snapshot import SeatState
from tui.felt.chips import amount, signed, tone
from tui.felt.look import Look
from tui.games.scene import Passage, Scene, why_forced

_TITLES = {
    "betting": "Bets",
    "deal": "Deal",
    "insurance": "Insurance",
    "peek": "Peek",
    "play": "Play",
    "dealer": "Dealer",
}
_RESULTS = ("win", "lose", "push", "blackjack")


def spot_of(scene: Scene, seat: int) -> Any:
    return next(
        (spot for spot in (scene.hand["players"] if scene.hand else ()) if spot["seat"] == seat), None
    )


def total_words(hand: Plain) -> str:
    total = hand["total"]
    if total >= 21 or len(hand["cards"]) < 2:
        return str(total) if total else ""
    return f"{'soft' if hand['soft'] else 'hard'} {total}"


def hand_words(hand: Plain) -> tuple[str, str]:
    """Where a hand stands, and the colour for it."""
    outcome, total = hand["outcome"], hand["total"]
    if not outcome:
        return total_words(hand) + (" ×2" if hand["doubled"] else ""), "text"
    words = {"blackjack": "blackjack", "even_money": "even money", "surrender": "gave up"}.get(outcome)
    won = f" {signed(hand['won'])}" if hand["won"] else ""
    return f"{words or f'{total} {outcome}'}{won}", tone(hand["won"])


def dealer_words(scene: Scene) -> str:
    dealer = scene.hand["dealer"]
    total, cards = dealer["total"], dealer["cards"]
    if scene.hand["phase"] == "peek":
        return "Dealer peeks…"
    if len(cards) < 2:
        return f"Dealer shows {'an ace' if total == 11 else total}" if cards else "Dealer"
    if total == 21 and len(cards) == 2:
        return "Dealer has blackjack"
    return (
        f"Dealer busts with {total}"
        if total > 21
        else f"Dealer has {'soft ' * (dealer['soft'] and total < 21)}{total}"
    )


def doing(scene: Scene, seat: SeatState) -> tuple[str, str]:
    spot = spot_of(scene, seat["seat"])
    if not spot:
        return scene.absence(seat).replace("hand", "round"), "faint"
    if not spot["hands"]:
        return scene.absence(seat) if seat["sitting_out"] or seat["leaving"] else "no bet", "faint"
    if scene.over:
        net = spot["stack"] - spot["started"]
        return f"{'wins' if net > 0 else 'loses'} {amount(abs(net))}" if net else "even", tone(net)
    insured = " insured" if spot["insurance"] and not spot["insurance_won"] else ""
    return f"bet {amount(sum(hand['bet'] for hand in spot['hands']))}{insured}", "dim"


def house_rules(rules: Plain) -> list[str]:
    """What is printed on the felt: the two rules that matter most, then the rest."""
    odds = rules["blackjack_pays"]
    pays = f"Blackjack pays {odds}"
    if rules["any_21_wins"]:
        pays = "Any 21 wins at once, at 1:1" if odds == "1:1" else f"{pays} · Any 21 wins"
    rest = [f"{rules['decks']} deck{'s' * (rules['decks'] > 1)}"]
    if rules["double_on"] != "none":
        after = " (not after split)" if rules["max_hands"] > 1 and not rules["double_after_split"] else ""
        rest.append(f"double {rules['double_on']}{after}")
    if rules["max_hands"] > 1:
        rest.append(f"split to {rules['max_hands']}")
        aces = [word for word, key in (("resplit", "resplit_aces"), ("hit", "hit_split_aces")) if rules[key]]
        rest += [f"{'/'.join(aces)} aces"] * bool(aces)
    rest += ["surrender"] * (rules["surrender"] == "late") + ["hit or stand only · no peek"] * (
        not rules["peek"]
    )
    return [f"{pays} · Dealer {'hits' if rules['hit_soft_17'] else 'stands on'} soft 17", " · ".join(rest)]


def outcome(scene: Scene) -> str:
    spot = spot_of(scene, scene.me["seat"]) if scene.me else None
    dealer = dealer_words(scene).replace(" has", "").replace(" with", "")
    if not scene.hand["dealer"]["cards"]:
        return "no bets"
    return (
        f"You {signed(spot['stack'] - spot['started'])}, {dealer.lower()}"
        if spot and spot["hands"]
        else dealer
    )


def story(scene: Scene, look: Look) -> list[Passage]:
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
            passages[-1].lines.append(_told(scene, event, look) + why_forced(event))
    return passages


def _told(scene: Scene, event: Plain, look: Look) -> str:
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

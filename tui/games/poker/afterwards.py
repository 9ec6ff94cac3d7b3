"""What a player is offered once their hand is done: skipping, showing, a rabbit hunt, and straddling."""

from table.games.cards import Card
from tui.felt.buttons import Button, Hint, Shortcut, Words
from tui.felt.look import Look
from tui.games.poker.narration import PokerScene, cards_of, is_dealt_out, player_in


def _played(scene: PokerScene) -> bool:
    return bool(scene.me and scene.me["dealt_in"] and scene.over)


def can_show(scene: PokerScene) -> bool:
    return bool(scene.me and _played(scene) and not player_in(scene, scene.me["seat"])["cards"])


def can_hunt(scene: PokerScene) -> bool:
    is_allowed = _played(scene) and bool(scene.snapshot["rules"].get("rabbit_hunt"))
    return is_allowed and not is_dealt_out(scene) and "rabbit" not in scene.hand


def single_cards(scene: PokerScene) -> dict[str, Card]:
    """Those that may be shown by themselves, by the digit that shows each."""
    if not (scene.me and can_show(scene) and scene.snapshot["rules"].get("show_one_card")):
        return {}
    exposed, cards = player_in(scene, scene.me["seat"]).get("exposed", ()), cards_of(scene, scene.me["seat"])
    return {str(key): card for key, card in enumerate(cards, start=1) if card not in exposed}


def buttons(scene: PokerScene, may_skip: bool) -> list[Button | None]:
    """For someone with no decision left. Where Fold was stays empty if it can, to catch a late click."""
    slots = _of_the_hand(scene)
    if may_skip:
        last_free = max(place for place, button in enumerate(slots) if not button)
        label = "Result" if scene.me and scene.me["at_stake"] else "Next hand"
        slots[last_free] = Button("Space", label, "skip", "more")
    return slots


def _of_the_hand(scene: PokerScene) -> list[Button | None]:
    if not scene.over:
        return [None, None, _straddle_button(scene)]
    show = Button("s", "Show your cards", "show", brief="Show cards") if can_show(scene) else None
    hunt = Button("h", "Rabbit hunt", "rabbit_hunt", brief="Rabbit") if can_hunt(scene) else None
    return [None, show, hunt]


def _straddle_button(scene: PokerScene) -> Button | None:
    if not scene.me or scene.me["at_stake"] or not scene.snapshot["rules"].get("straddle"):
        return None
    if "straddle" in scene.me["opted_in"]:
        return Button("d", "Straddle: on", "screen.stop_straddling", "gold")
    return Button("d", "Straddle: off", "screen.straddle")


def hint(scene: PokerScene, look: Look) -> Hint:
    cards = [Shortcut(key, look.card(card), f"type('{key}')") for key, card in single_cards(scene).items()]
    return [Words("Show one:"), *cards] if cards else []

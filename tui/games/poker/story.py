"""A hand of poker, told street by street."""

from table.games.log import Event
from table.games.poker.engine.boards import BOARD_KINDS
from table.games.poker.walk import walk
from tui.felt.look import Look
from tui.games.poker.narration import STREETS, PokerScene
from tui.games.poker.results import verdict
from tui.games.scene import Passage, why_forced
from tui.words.numbers import amount

_AFTERWARDS = ("show_card", "rabbit")


def story(scene: PokerScene, look: Look) -> list[Passage]:
    passages = [Passage("Bomb pot" if "bomb_pot" in scene.hand else STREETS["preflop"], [])]
    antes = [line["amount"] for line in scene.hand["log"] if line["kind"] == "ante"]
    if len(antes) > 1:
        passages[0].lines.append(f"Antes of {amount(max(antes))}")
    afterwards = []
    for place, step in enumerate(walk(scene.hand)):
        event = step.event
        if event.kind in BOARD_KINDS:
            street = STREETS[event.street] if event.kind == "board" else f"2nd {event.street}"
            passages.append(Passage(f"{street} {look.cards(event.cards)}", []))
        elif event.kind in _AFTERWARDS:
            afterwards.append(told(scene, event, look))
        elif event.kind != "win" and (event.kind != "ante" or len(antes) == 1):
            all_in = ", all-in" if step.all_in else ""
            note = f" ({scene.notes[place]})" if place in scene.notes else ""
            passages[-1].lines.append(told(scene, event, look) + all_in + why_forced(step.forced) + note)
    if scene.over:
        passages.append(Passage("Result", [*filter(None, verdict(scene)), *afterwards]))
    return passages


def told(scene: PokerScene, event: Event, look: Look) -> str:
    seat, kind, chips = event.seat, event.kind, amount(event.amount)
    match kind:
        case "fold" | "check" | "muck":
            return scene.does(seat, kind)
        case "call" | "bet" | "ante" | "straddle":
            return f"{scene.does(seat, kind)} {chips}"
        case "raise":
            return f"{scene.does(seat, kind)} to {chips}"
        case "show" | "show_card":
            return f"{scene.does(seat, 'show')} {look.cards(event.cards)}"
        case "uncalled":
            return f"{scene.does(seat, 'take')} back {chips}"
        case "run_twice":
            return f"{scene.does(seat, 'agree')} to run it twice"
        case "run_once":
            return f"{scene.does(seat, 'run')} it once"
        case "rabbit":
            return f"{scene.does(seat, 'hunt')} the rabbit: {look.cards(event.cards)}"
    return f"{scene.does(seat, 'post')} {chips}"

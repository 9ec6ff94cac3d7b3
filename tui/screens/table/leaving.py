"""Leaving a table: what it would cost, and the last words."""

from table.protocol.snapshot import SeatState
from tui.games.scene import Scene
from tui.words.numbers import amount, signed


def farewell_to(me: SeatState, scene: Scene) -> str:
    if not scene.snapshot["tournament"]:
        playing = scene.hand["players"] if scene.has_hand and not scene.over else ()
        bet = sum(each["started"] - each["stack"] for each in playing if each["seat"] == me["seat"])
        left = f", and {amount(bet)} stay in this hand" if bet > 0 else ""
        return (
            f"You leave with {amount(me['stack'])} chips{left}. Net on finished hands: {signed(me['net'])}."
        )
    if scene.tournament_state != "running" or not me["stack"]:
        return ""
    return (
        f"The {_format_of(scene)} is over, and was paid by the stacks."
        if _is_last_person(scene)
        else "Your stack is blinded off until you come back."
    )


def cost_of_leaving(me: SeatState, scene: Scene) -> str:
    """Empty if there is none."""
    if scene.tournament_state != "running" or not (me["stack"] or me["at_stake"]):
        return "Any chips you have bet stay in this hand." if me["at_stake"] else ""
    if _is_last_person(scene):
        return f"With only bots left, the {_format_of(scene)} ends and is paid by the stacks."
    return "Your stack will be blinded off."


def _is_last_person(scene: Scene) -> bool:
    """At a tournament that a player made, which closes when they have all left."""
    tournament = scene.snapshot["tournament"]
    return tournament is not None and tournament["people"] == 1


def _format_of(scene: Scene) -> str:
    return scene.snapshot["tournament"]["format"] if scene.snapshot["tournament"] else "game"

"""Writing a hand as PHH."""

import json
from collections.abc import Sequence

from table.holdem.hand import HoldemHand

_VERBS = {"fold": "f", "check": "cc", "call": "cc", "muck": "sm"}


def write_phh(hand: HoldemHand, antes: Sequence[int], names: Sequence[str]) -> str:
    """With every hole card, so never for a player's eyes. `antes` and `names` run from the button's left."""
    numbers = {player.seat: number for number, player in enumerate(hand.players, start=1)}
    actions = [f"d dh p{numbers[player.seat]} {''.join(player.cards)}" for player in hand.players]
    for _, seat, kind, amount, cards in hand.log:
        if kind == "board":
            actions.append(f"d db {''.join(cards)}")
        elif kind == "show":
            actions.append(f"p{numbers[seat]} sm {''.join(cards)}")
        elif kind in ("bet", "raise"):
            actions.append(f"p{numbers[seat]} cbr {amount}")
        elif kind in _VERBS:
            actions.append(f"p{numbers[seat]} {_VERBS[kind]}")
    blinds = [0] * len(numbers)
    for place, kind, chips in hand.blinds:
        blinds[place] = -chips if kind == "post" else chips
    # Heads-up the forced bets are written small blind first, though the big blind is p1.
    way = -1 if len(numbers) == 2 else 1
    fields = {
        "variant": "NT",
        "ante_trimming_status": all(antes) or not any(antes),
        "antes": list(antes)[::way],
        "blinds_or_straddles": blinds[::way],
        "min_bet": hand.min_bet,
        "starting_stacks": [player.started for player in hand.players],
        "actions": actions,
        "players": list(names),
        "finishing_stacks": [player.stack for player in hand.players],
    }
    # For these values, JSON's notation is TOML's too.
    return "".join(f"{key} = {json.dumps(value, ensure_ascii=False)}\n" for key, value in fields.items())

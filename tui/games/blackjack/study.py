"""What the replayer adds at blackjack: what each decision cost, and why the round went as it did."""

from collections.abc import Iterator, Sequence

from bots.coach.blackjack.counsel import counsel
from bots.coach.blackjack.words import in_chips
from table.games.blackjack.view import view_of
from table.protocol.snapshot import turn_of
from tui.games.blackjack.narration import BlackjackScene, why_it_ended
from tui.games.scene import Passage


def study(scenes: Sequence[BlackjackScene], by_count: bool) -> Iterator[list[Passage]]:
    log = scenes[-1].hand["log"]
    # For each seat that has had a decision: the chips given up.
    costs: dict[int, float] = {}
    for scene in scenes:
        notes = []
        # Insurance is offered to all at once, and each answer is marked in the step before it.
        move = next((event for event in log[len(scene.hand["log"]) :] if event["seat"]), None)
        turn = move and "forced" not in move and turn_of(scene.snapshot, move["seat"])
        if move and turn and scene.hand["phase"] != "betting" and move["kind"] in turn["legal"]:
            seat = move["seat"]
            view = view_of(scene.hand, {}, seat, turn["legal"])
            found = counsel(view, view.seen, by_count)
            mark = found.mark(move["kind"])
            costs[seat] = costs.get(seat, 0) + mark.cost_chips
            lines = [found.values(), mark.words, found.difference()]
            notes.append(Passage(scene.name(seat), [line for line in lines if line]))
        if why := why_it_ended(scene):
            notes.append(Passage("Why", [why]))
        if scene.over and costs:
            lost = [
                f"{scene.name(seat)} {in_chips(cost) if cost else 'nothing'}" for seat, cost in costs.items()
            ]
            notes.append(Passage("Lost to mistakes", lost))
        yield notes

"""What a review adds to a round of blackjack: what each decision cost against best play."""

from collections.abc import Iterator, Sequence

from bots.analysis.blackjack.advice import advise
from table.games.blackjack.view import view_of
from table.protocol.snapshot import turn_of
from tui.games.blackjack.coach import TIE, mark_words, values_words
from tui.games.blackjack.narration import BlackjackScene
from tui.games.scene import Passage


def study(scenes: Sequence[BlackjackScene]) -> Iterator[list[Passage]]:
    log = scenes[-1].hand["log"]
    # For each seat that has had a decision: the chips given up.
    costs: dict[int, float] = {}
    for scene in scenes:
        notes = []
        # Insurance is offered to all at once, and each answer is marked in the step before it.
        move = next((event for event in log[len(scene.hand["log"]) :] if event["seat"]), None)
        turn = move and turn_of(scene.snapshot, move["seat"])
        if move and turn and scene.hand["phase"] != "betting" and move["kind"] in turn["legal"]:
            seat, kind = move["seat"], move["kind"]
            view = view_of(scene.hand, {}, seat, turn["legal"])
            advice = advise(view, view.seen)
            costs[seat] = costs.get(seat, 0) + advice.cost_of(kind) * view.wager
            notes += [
                Passage("In bets", values_words(advice)),
                Passage(scene.name(seat), [mark_words(advice, kind, view.wager)]),
            ]
        if scene.over and costs:
            lost = [
                f"{scene.name(seat)} {f'{cost:.2f} chips' if cost > TIE else 'nothing'}"
                for seat, cost in costs.items()
            ]
            notes.append(Passage("Lost to mistakes", lost))
        yield notes

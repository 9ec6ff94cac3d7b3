"""Hints, the trainer, the count and the chart. The sums are done off the screen's thread."""

from collections import Counter
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from typing import NamedTuple

from bots.analysis.blackjack.chart import ChartCell, cell_of
from bots.analysis.blackjack.hi_lo import running_count, true_count
from bots.coach.blackjack.counsel import Counsel, Mark, counsel
from bots.coach.blackjack.words import in_chips
from table import BlackjackView
from table.games.blackjack.rules import POINT_RANKS, POINTS, HouseRules
from tui.felt.buttons import Words
from tui.games.blackjack.chart import ChartPicture, picture_for
from tui.games.blackjack.narration import BlackjackScene, own_view, rules_of, why_it_ended

_WORKING = Words("Working it out…", "dim")


class _Marked(NamedTuple):
    """A decision that the trainer has marked."""

    round: int
    counsel: Counsel
    mark: Mark


class BlackjackCoach:
    """A player's aids. `on_screen` runs a function on the screen's thread, and redraws."""

    def __init__(self, on_screen: Callable[[Callable[[], None]], None]) -> None:
        self.training = self.counting = self.charting = False
        self._on_screen = on_screen
        self._worker = ThreadPoolExecutor(1)
        self._marks: list[_Marked] = []
        # The round last finished, and why it went as it did.
        self._ending = (0, "")
        self._hint: tuple[int, Future[Counsel]] | None = None
        self._chart: tuple[HouseRules, Future[ChartPicture]] | None = None
        self._seen: dict[str, int] = dict.fromkeys(POINT_RANKS, 0)
        self._decks = 1
        # The shoe that the player arrived at, and what had been played from it before they could see.
        self._missed: tuple[int, Counter[str]] | None = None

    def see(self, scene: BlackjackScene) -> None:
        if not scene.has_hand:
            return
        shoe = scene.hand["shoe"]
        if self._missed is None:
            cards = [card for event in scene.hand["log"] for card in event.get("cards", ())]
            in_view = Counter(POINT_RANKS[POINTS[card] - 1] for card in cards)
            self._missed = (shoe["number"], Counter(shoe["seen"]) - in_view)
        missed = self._missed[1] if shoe["number"] == self._missed[0] else Counter()
        self._seen = {rank: max(0, count - missed[rank]) for rank, count in shoe["seen"].items()}
        self._decks = scene.hand["rules"]["decks"]
        if why := why_it_ended(scene):
            self._ending = (scene.snapshot["hand_number"], why)

    def changed(self) -> None:
        self._on_screen(lambda: None)

    def ask(self, turn: int, view: BlackjackView, by_count: bool) -> None:
        self._hint = (turn, self._worker.submit(counsel, view, self._seen, by_count))
        self._hint[1].add_done_callback(lambda _: self.changed())

    def has_hinted(self, turn: int) -> bool:
        return self._hint is not None and self._hint[0] == turn

    def grade(self, round: int, view: BlackjackView, kind: str, by_count: bool) -> None:
        def marked(work: Future[Counsel]) -> None:
            found = work.result()
            self._on_screen(lambda: self._marks.append(_Marked(round, found, found.mark(kind))))

        if self.training:
            self._worker.submit(counsel, view, self._seen, by_count).add_done_callback(marked)

    def chart(self, scene: BlackjackScene) -> ChartPicture | None:
        """None unless it is asked for and ready."""
        if not (self.charting and scene.snapshot["aids"]):
            return None
        rules = HouseRules(**rules_of(scene))
        if not self._chart or self._chart[0] != rules:
            self._chart = (rules, self._worker.submit(picture_for, rules))
            self._chart[1].add_done_callback(lambda _: self.changed())
        return self._chart[1].result() if self._chart[1].done() else None

    def figures(self, by_count: bool) -> list[Words]:
        """The count and the trainer's score."""
        figures = []
        if self.counting:
            running, true = running_count(self._seen), true_count(self._seen, self._decks)
            figures.append(Words(f"Count {running:+}, true {true:+z.1f}", "text"))
        if self.training:
            figures.append(Words(f"Trainer, by {'count' if by_count else 'chart'}", "gold"))
            if self._marks:
                right = sum(each.mark.is_right for each in self._marks)
                figures.append(Words(f"{right}/{len(self._marks)} right", "gold"))
            if lost := sum(each.mark.cost_chips for each in self._marks):
                figures.append(Words(f"Cost {in_chips(lost)}", "gold"))
        return figures

    def remarks(self, scene: BlackjackScene) -> list[Words]:
        """This turn's hint, or else what the trainer has to say. What matters most comes first."""
        if self._hint and scene.my_turn and self.has_hinted(scene.my_turn["turn"]):
            if not self._hint[1].done():
                return [_WORKING]
            hint = self._hint[1].result()
            return [Words(hint.hint(), "gold"), Words(hint.values(), "text"), *_difference(hint)]
        if self.charting and not self.chart(scene):
            return [_WORKING]
        return self._verdicts(scene) if self.training else []

    def _verdicts(self, scene: BlackjackScene) -> list[Words]:
        """They stay through the next round's betting, and go when its cards come."""
        ended, why = self._ending
        is_betting = not scene.has_hand or scene.hand["phase"] == "betting"
        round = ended if is_betting else scene.snapshot["hand_number"]
        marks = [each for each in self._marks if each.round == round]
        verdicts = []
        if marks:
            # Once the round is over, its worst mistake matters more than its last decision.
            worst = max(reversed(marks), key=lambda each: each.mark.cost_chips)
            _, found, mark = worst if round == ended else marks[-1]
            verdicts = [Words(mark.words, "good" if mark.is_right else "bad"), *_difference(found)]
        return [*verdicts, Words(why, "text")] if round == ended and is_betting and why else verdicts


def cell_in_play(scene: BlackjackScene) -> ChartCell | None:
    view = own_view(scene)
    return cell_of(view) if view and view.phase == "play" else None


def _difference(found: Counsel) -> list[Words]:
    return [Words(words, "sky")] if (words := found.difference()) else []

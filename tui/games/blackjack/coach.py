"""Hints on request, and a trainer that marks each decision. The sums are done off the screen's thread."""

from collections import Counter
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor

from bots.analysis.blackjack.advice import Advice, advise
from bots.blackjack.players import running_count
from table import BlackjackView
from table.games.blackjack.rules import POINT_RANKS, POINTS
from tui.games.blackjack.narration import BlackjackScene

# Closer than this, in bets, two actions are equally right.
TIE = 1e-9


def action_words(kind: str) -> str:
    return kind.replace("_", " ")


def values_words(advice: Advice) -> list[str]:
    return [f"{action_words(kind)} {value:+.3f}" for kind, value in advice.values.items()]


def mark_words(advice: Advice, kind: str, wager: int) -> str:
    chose, cost = action_words(kind).capitalize(), advice.cost_of(kind)
    if cost < TIE:
        return f"{chose} was right"
    return f"{chose} cost {cost * wager:.2f} chips: {action_words(advice.best)} was best"


class Coach:
    """A player's hints, marks and count. `on_screen` runs a function on the screen's thread, and redraws."""

    def __init__(self, on_screen: Callable[[Callable[[], None]], None]) -> None:
        self.training = self.counting = False
        self.decisions = self.right = 0
        self.chips_lost = 0.0
        # On the last decision: what to say, and whether it was right.
        self.mark: tuple[str, bool] | None = None
        self._on_screen = on_screen
        self._worker = ThreadPoolExecutor(1)
        self._hint: tuple[int, Future[Advice]] | None = None
        self._seen: dict[str, int] = dict.fromkeys(POINT_RANKS, 0)
        self._size = 52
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
        self._size = shoe["size"]

    def ask(self, turn: int, view: BlackjackView) -> None:
        if not self._hint or self._hint[0] != turn:
            self._hint = (turn, self._worker.submit(advise, view, self._seen))
            self._hint[1].add_done_callback(lambda _: self.changed())

    def changed(self) -> None:
        self._on_screen(lambda: None)

    def hint(self, turn: int) -> str:
        """Empty unless one was asked for on this turn."""
        if not self._hint or self._hint[0] != turn:
            return ""
        if not self._hint[1].done():
            return "Working it out…"
        advice = self._hint[1].result()
        return f"{'Best' if advice.exact else 'About'}: {'  '.join(values_words(advice))}"

    def grade(self, view: BlackjackView, kind: str) -> None:
        def marked(work: Future[Advice]) -> None:
            self._on_screen(lambda: self._record(work.result(), kind, view.wager))

        if self.training:
            self._worker.submit(advise, view, self._seen).add_done_callback(marked)

    def _record(self, advice: Advice, kind: str, wager: int) -> None:
        cost = advice.cost_of(kind)
        self.decisions += 1
        self.right += cost < TIE
        self.chips_lost += cost * wager
        self.mark = (mark_words(advice, kind, wager), cost < TIE)

    def score(self) -> str:
        return f"Trainer {self.right}/{self.decisions}" + (
            f", -{self.chips_lost:.1f}" if self.chips_lost else ""
        )

    def count(self) -> str:
        running = running_count(self._seen)
        return f"Count {running:+}, true {running * 52 / max(1, self._size - sum(self._seen.values())):+.1f}"

"""What a table's screen does about its tournament: moves, rebuys, deals, and how it ends."""

from functools import partial

from table.games.poker.chops import ChopMethod
from table.protocol.internal_requests import ChopAnswerRequest, ChopRequest
from table.protocol.news import News
from table.protocol.requests import BuyRequest, LeaveRequest
from table.protocol.snapshot import place_of
from table.protocol.tournaments import TournamentState
from tui.games.scene import Scene
from tui.screens.question import Question, Reply
from tui.screens.table.evening import EveningScreen
from tui.screens.tournament.at_table import describe_chop
from tui.visit.link import TableLink
from tui.words.news import describe_news
from tui.words.tournaments import describe_move

# Time to see the last hand first.
RESULTS_AFTER_S = 3
_ANNOUNCED = (
    "level",
    "break",
    "add_on_break",
    "hand_for_hand",
    "in_the_money",
    "chop_proposed",
    "chop_declined",
)


class EntrantScreen(EveningScreen):
    """A layer of `TableScreen`. With `on_tournament`, the tournament's screen opens over it at once."""

    def __init__(self, link: TableLink, on_tournament: bool) -> None:
        super().__init__(link)
        self._on_tournament = on_tournament
        # It has taken the place of another table's screen, and has yet to say why.
        self.is_after_move = False
        # It was opened from the tournament's screen, which is still under it.
        self.is_a_visit = False
        self._ending_shown: tuple[bool, bool] | None = None
        self._shares_shown: dict[str, int] = {}
        self._chop_question: Question | None = None

    def visit_table(self, table: str) -> None:
        """To watch another of the tournament's tables."""
        raise NotImplementedError

    @property
    def tournament(self) -> TournamentState | None:
        return self.scene.snapshot["tournament"] if self.scene else None

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        tournament, scene, me = self.tournament, self.scene, self.me
        if not (tournament and scene):
            return action not in ("standings", "chop", "buy_again", "give_up") and super().check_action(
                action, parameters
            )
        may_rebuy = me and me["name"] in tournament["may_rebuy"]
        is_final_table = tournament["state"] == "running" and tournament["left"] <= len(scene.seats)
        allowed = {
            "standings": True,
            **({"sit_down": False} if self.is_a_visit else {}),
            "buy_again": may_rebuy or (me and me["name"] in tournament["may_add_on"]),
            "give_up": may_rebuy,
            "chop": me and is_final_table and (me["stack"] or me["at_stake"]),
        }
        return bool(allowed[action]) if action in allowed else super().check_action(action, parameters)

    # From the dealer

    def follow_tournament(self, scene: Scene, news: list[News]) -> None:
        """`news` is what has happened since the last scene."""
        if not (tournament := scene.snapshot["tournament"]):
            return
        self._tell_of_move(scene, scene.snapshot["news"] if self.is_after_move else news)
        self.is_after_move = False
        for each in news:
            if each["kind"] in _ANNOUNCED and not scene.snapshot["fast"]:
                self.controls.tell(f"{describe_news(each, in_tournament=True)}.")
        if any(each["kind"] == "add_on_break" for each in news) and scene.me:
            self.holecard.ring()
        self._follow_chop(scene, tournament)
        self._follow_ending(scene, tournament)

    def _tell_of_move(self, scene: Scene, news: list[News]) -> None:
        if me := scene.me:
            own = (each for each in news if each.get("name", me["name"]) == me["name"])
            if words := [*filter(None, (describe_move(each, self.link.table, me["seat"]) for each in own))]:
                self.notify(words[-1], timeout=8, markup=False)
                self.holecard.ring()

    def _follow_chop(self, scene: Scene, tournament: TournamentState) -> None:
        shares = tournament["chop"]["shares"] if tournament["chop"] else {}
        if shares == self._shares_shown:
            return
        if self._chop_question:
            self._chop_question.action_close()
        self._shares_shown = shares
        if scene.viewer in shares:
            self.holecard.ring()
            # Not over something half typed, whose next letter would answer it.
            if self.is_active and self.focused is self.controls:
                self.action_chop()

    def _follow_ending(self, scene: Scene, tournament: TournamentState) -> None:
        """The tournament's screen tells them their place, and later who has won."""
        # Someone who loses their seat is taken there as it goes.
        is_out = tournament["format"] == "sit-and-go" and place_of(scene.snapshot, scene.viewer) is not None
        before, self._ending_shown = self._ending_shown, (is_out, tournament["state"] == "finished")
        if before is None and (self._on_tournament or any(self._ending_shown)):
            self._show_tournament()
        elif before and self._ending_shown > before:
            self.set_timer(RESULTS_AFTER_S, self._show_tournament)

    # From the person

    def action_standings(self) -> None:
        if self.is_a_visit:
            self.action_close()
        else:
            self._show_tournament()

    def _show_tournament(self) -> None:
        # Not at the top, where every table would wait for it to load.
        from tui.screens.tournament.screen import TournamentScreen

        if self.is_active and self.tournament and not self.is_a_visit:
            self.app.push_screen(TournamentScreen(self.link.room, self.tournament, self.visit_table))

    def action_buy_again(self) -> None:
        """The rebuy or the add-on."""
        self.player.ask(BuyRequest(self.link.table))

    def action_give_up(self) -> None:
        self.player.ask(LeaveRequest(self.link.table))

    def action_chop(self) -> None:
        """Propose a deal, or answer the one that is on offer."""
        assert self.scene and self.tournament
        ask, table, chop = self.player.ask, self.link.table, self.tournament["chop"]
        if not chop:
            question = Question(
                "Propose a deal? After this hand, everyone sees the shares, and all must agree.",
                Reply("i", "By ICM", partial(self._propose, "icm"), "yes"),
                Reply("c", "By chips", partial(self._propose, "chips")),
                Reply("n", "Not now"),
            )
            question.gives_way = True
            self.app.push_screen(question)
        elif (share := chop["shares"].get(self.scene.viewer or "")) is None:
            self.controls.tell("The shares are shown when this hand is over.")
        else:
            self._chop_question = Question(
                describe_chop(chop, self.scene),
                Reply("y", "Agree", partial(ask, ChopAnswerRequest(table, share)), "yes"),
                Reply("n", "No, play on", partial(ask, ChopAnswerRequest(table)), "no"),
            )
            self.app.push_screen(self._chop_question)

    def _propose(self, method: ChopMethod) -> None:
        self.player.ask(ChopRequest(self.link.table, method))

"""What a table's screen does about the evening around the hand: seats, requests, the books and the room."""

from functools import partial

from table.protocol.internal_requests import MoveRequest, OwnCodeRequest, WaitRequest
from table.protocol.news import News
from table.protocol.replies import JoinReply, SeatOffer, has_room
from table.protocol.requests import JoinRequest
from tui.games.scene import Scene
from tui.screens.books.night import open_books
from tui.screens.books.season import open_season
from tui.screens.form import ErrandForm
from tui.screens.members import MembersScreen
from tui.screens.pages.copy import CopyPage
from tui.screens.seat import seat_form
from tui.screens.table import status
from tui.screens.table.keys import host_menu
from tui.screens.table.menu import MenuScreen
from tui.screens.table.requests import RequestBar, first_request
from tui.screens.table.roles import is_host, runs_table
from tui.screens.table.talking import TalkingScreen
from tui.visit.broadcast_line import BroadcastLine
from tui.visit.invitation import Purpose, invitation
from tui.visit.link import TableLink
from tui.visit.visit import SeatChoice
from tui.widgets.fields import Choice
from tui.words.arrival import describe_seat


class EveningScreen(TalkingScreen):
    """A layer of `TableScreen`."""

    def __init__(self, link: TableLink) -> None:
        super().__init__(link)
        # Most people are never asked anything, so it is not built until then.
        self._request_bar: RequestBar | None = None
        self._is_offered_a_seat = False
        # A night that has ended, and whose result has yet to be shown.
        self._result_due = 0

    def take_seat(self) -> None:
        """The viewer has sat down."""
        raise NotImplementedError

    @property
    def _is_host(self) -> bool:
        return bool(self.scene and is_host(self.scene.snapshot, self.link.who))

    @property
    def _may_read_records(self) -> bool:
        """The books and the history are not for a guest who was invited only to watch."""
        return bool(self.link.who) or not self.holecard.for_guest

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        scene, who = self.scene, self.link.who
        tournament = scene.snapshot["tournament"] if scene else None
        may_choose_seat = not tournament or (tournament["format"], tournament["state"]) == (
            "sit-and-go",
            "registering",
        )
        allowed = {
            "sit_down": scene and status.may_sit(scene, self.link),
            "change_seat": may_choose_seat and scene and scene.me,
            "answer": self._request_bar and self._request_bar.asked,
            "rejoin_code": who,
            "broadcast": scene and scene.snapshot["has_broadcast"] and not scene.me,
            **dict.fromkeys(("ledger", "season", "replay"), self._may_read_records),
            "host_menu": scene and runs_table(scene.snapshot, who),
            "members": self._is_host,
            "invite": self._is_host,
        }
        return bool(allowed[action]) if action in allowed else super().check_action(action, parameters)

    # From the dealer

    def follow_evening(self, scene: Scene, news: list[News]) -> None:
        """`news` is what has happened since the last scene."""
        self._show_request(scene)
        was_offered, self._is_offered_a_seat = (
            self._is_offered_a_seat,
            status.is_offered_a_seat(scene, self.link),
        )
        if self._is_offered_a_seat and not was_offered:
            self.holecard.ring()
            self.notify("A seat is open for you.")
        ended = [each["night"] for each in news if each["kind"] == "night_ended"]
        if ended and self._may_read_records:
            self._result_due = self.holecard.night_seen = ended[-1]
            while getattr(self.app.screen, "gives_way", False):
                self.app.pop_screen()
        # Not over a form, a turn or something half typed.
        if self._result_due and self.is_active and self.focused is self.controls and not scene.my_turn:
            open_books(self, self.link.room, self._is_host, self.complain, self._result_due)
            self._result_due = 0

    def _show_request(self, scene: Scene) -> None:
        asked = first_request(scene.snapshot, self.link.who)
        if asked and not self._request_bar:
            self._request_bar = RequestBar()
            self.mount(self._request_bar, after=self.header)
        if self._request_bar and asked != self._request_bar.asked:
            self._request_bar.show(asked)
            self.set_class(asked is not None, "-asked")
            if asked:
                self.holecard.ring()

    # Seats

    def action_sit_down(self) -> None:
        def sit(choice: SeatChoice) -> JoinReply:
            request = JoinRequest(self.link.table, choice.seat, choice.buy_in, choice.accepted_delay)
            return self.link.room.ask(request)

        def choose(offer: SeatOffer) -> None:
            if has_room(offer):
                self.app.push_screen(seat_form(offer, sit, lambda _: self.take_seat()))
            else:
                self.player.ask(WaitRequest(self.link.table))

        self.look_up(self.link.seat_offer, choose, self.complain)

    def action_stop_waiting(self) -> None:
        self.player.ask(WaitRequest(self.link.table, waiting=False))

    def action_change_seat(self) -> None:
        def choose(offer: SeatOffer) -> None:
            if not offer["free"]:
                self.controls.tell("No other seat is free.")
                return
            seats = Choice({describe_seat(each): each["seat"] for each in offer["free"]})
            self.app.push_screen(
                ErrandForm(
                    "Change seat",
                    "Move",
                    {"Seat": seats},
                    lambda: self.link.room.ask(MoveRequest(self.link.table, seats.chosen)),
                    lambda _: self.controls.tell("You move when you are next out of a hand."),
                )
            )

        self.look_up(self.link.seat_offer, choose, self.complain)

    # The books and the room

    def action_ledger(self) -> None:
        aside = status.describe_practice(self.scene) if self.scene else ""
        open_books(self, self.link.room, self._is_host, self.complain, aside=aside)

    def action_season(self) -> None:
        open_season(self, self.link.room)

    def action_rejoin_code(self) -> None:
        def find() -> str:
            return self.holecard.rejoin_code or self.link.room.ask(OwnCodeRequest())["code"]

        def show(code: str) -> None:
            about = "Keep it to yourself. In another browser or over SSH, give your name and then this code."
            self.app.push_screen(CopyPage("Rejoin code", "Your rejoin code is", code, about))

        self.look_up(find, show, self.complain)

    def action_broadcast(self) -> None:
        # Not at the top, where every table would wait for it to load.
        from tui.screens.broadcast.screen import BroadcastScreen

        link = self.link
        line = BroadcastLine(link.folder, link.table, link.who.token if link.who else None)
        self.app.push_screen(BroadcastScreen(line, link.game, is_counted=True))

    # Hosting

    def action_answer(self, yes: bool) -> None:
        if self._request_bar and (request := self._request_bar.answer(yes)):
            asked = self._request_bar.asked
            self.player.ask(request)
            if yes and asked and asked.after_yes:
                self.controls.tell(asked.after_yes)

    def action_host_menu(self) -> None:
        assert self.scene
        self.app.push_screen(MenuScreen(self, host_menu(self.scene, self._is_host), for_host=True))

    def action_members(self) -> None:
        self.app.push_screen(MembersScreen(self.link.room))

    def action_invite(self, purpose: Purpose = "play", renew: bool = False) -> None:
        # Not at the top, where every table would wait for it to load.
        from tui.screens.pages.invitation import InvitationPage

        self.look_up(
            partial(invitation, self.link.folder, purpose, renew=renew),
            lambda made: self.app.push_screen(InvitationPage(made, purpose)),
            lambda failure: self.controls.tell(str(failure)),
        )

"""The table with no dealer."""

import random

import pytest

from table.games.actions import Action
from table.games.interface import Entrant
from table.room.settings import read_settings
from table.storage.folder import RoomFolder
from tests.support.holdem import Told
from tests.support.screens import comes, showing
from tui.felt.buttons import Button
from tui.screens.practice.screen import PracticeScreen

SIZES = [(48, 43), (80, 24), (140, 45)]
THREE_SENTENCES = (
    "That was a loose call, with only one pair against a rival who has bet on every street. "
    "You needed to win one time in three. Against that range you win about one time in five."
)


class AgainstACaller(PracticeScreen):
    pace = 0

    def __init__(self):
        super().__init__("holdem", "Practice")

    def on_mount(self):
        told = Told("KsKd AhQh", "Kc9h4h2cJd", Bo=500, Ann=500)
        self.deal(read_settings({}).game, told.hand, told.names, told.seats["Ann"])
        self.play_on()

    def rival_move(self, seat, view):
        return view.check_or_call()

    def stopped(self):
        self.say("It is over." if self.hand.over else f"Your move: {self.hand.street}.")


class Judged(AgainstACaller):
    def chose(self, action):
        self.chosen = action
        self.say(THREE_SENTENCES)
        self.offer(Button("Enter", "Next", "screen.again", "yes"))

    def action_again(self):
        self.offer()
        self.show_hand()


async def test_a_hand_is_played_to_its_end_and_a_rivals_cards_stay_hidden_until_then(tmp_path, clock):
    async with showing(AgainstACaller, RoomFolder(tmp_path)) as ann:
        for street in ("preflop", "flop", "turn", "river"):
            await comes(ann, f"Your move: {street}.")
            assert "Ks" not in repr(ann.app.screen.scene)
            await ann.press("c")
        await comes(ann, "It is over.", "Bo wins 20")


@pytest.mark.parametrize("size", SIZES)
async def test_a_choice_is_judged_without_being_played_and_the_verdict_leaves_the_felt(tmp_path, size):
    async with showing(Judged, RoomFolder(tmp_path), size) as ann:
        screen = ann.app.screen
        await ann.press("r", "3", "5", "enter")
        await comes(ann, "That was a loose call", "five.", "Next", "leave")
        await ann.press("f")
        assert (screen.chosen, screen.hand.pot) == (Action("raise", 35), 15)
        assert screen.stage._arrange(screen.scene)
        await ann.click("Next")
        await ann.press("f")
        assert screen.chosen == Action("fold")


async def test_blackjack_is_played_with_its_own_controls(tmp_path):
    class Blackjack(AgainstACaller):
        def __init__(self):
            PracticeScreen.__init__(self, "blackjack", "Practice")

        def on_mount(self, event):
            event.prevent_default()
            game = read_settings({"game": "blackjack"}).game
            deal = game.deal([Entrant(1, "Ann", 500, True)], {}, random.Random(1).shuffle)
            self.deal(game, game.start(deal), {1: "Ann"}, 1)
            self.play_on()

        def stopped(self):
            self.say("It is over." if self.hand.over else f"Now: {self.scene.hand['phase']}.")

    async with showing(Blackjack, RoomFolder(tmp_path)) as ann:
        await comes(ann, "Now: betting.")
        await ann.press("enter")
        await comes(ann, "Now: play.")
        await ann.press("s")
        await comes(ann, "It is over.")


@pytest.mark.parametrize(("seats", "height", "keys"), [(6, 38, "r"), (8, 38, ""), (9, 38, ""), (9, 41, "")])
async def test_a_low_phone_keeps_the_felt_of_a_full_table(tmp_path, seats, height, keys):
    class Full(AgainstACaller):
        def on_mount(self, event):
            event.prevent_default()
            game = read_settings({}).game
            names = {seat: f"p{seat}" for seat in range(1, seats + 1)}
            entrants = [Entrant(seat, name, 500, True) for seat, name in names.items()]
            hand = game.start(game.deal(entrants, {}, random.Random(1).shuffle))
            while not hand.waiting:
                hand.advance()
            self.deal(game, hand, names, hand.waiting[0])
            self.play_on()

    async with showing(Full, RoomFolder(tmp_path), (48, height)) as ann:
        await comes(ann, "Your move")
        await ann.send(keys)
        assert ann.app.screen.stage._arrange(ann.app.screen.scene)

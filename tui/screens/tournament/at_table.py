"""What one of a tournament's tables says of it: in the header, and under the viewer's seat."""

from table.protocol.snapshot import SeatState, place_of
from table.protocol.tournaments import Chop, TournamentState
from tui.felt.buttons import Button, Words
from tui.games.controls import Standing
from tui.games.scene import Scene
from tui.words.numbers import amount
from tui.words.tournaments import CHOP_NAMES, describe_finish, describe_start, on_the_clock

STANDINGS = Button("e", "Standings", "screen.standings", "yes")


def describe_level(tournament: TournamentState) -> str:
    """The level of the blinds that the header shows, which a hand keeps to its end."""
    level, in_play, ms_left = tournament["level"], tournament.get("hand_level"), tournament["ms_left"]
    if in_play and in_play != level:
        return f"Level {in_play}, then {level}"
    period = "Break" if tournament["on_break"] else f"Level {level}"
    return period if ms_left is None else f"{period} {on_the_clock(ms_left)}"


def standing_in(tournament: TournamentState, me: SeatState, scene: Scene, runs_it: bool) -> Standing:
    """It is empty while there is nothing to do but play."""
    entry, chop = amount(tournament["entry"]), tournament["chop"]
    if tournament["state"] == "registering":
        start = [Button("", "Start", "screen.obey('start')", "more")] if runs_it else []
        entrants = STANDINGS._replace(label="Who is in")
        return Standing([entrants, *start], [Words(describe_start(tournament, runs_it))])
    if (ms_left := tournament["may_rebuy"].get(me["name"])) is not None:
        buttons = [
            Button("b", f"Rebuy for {entry}", "screen.buy_again", "yes", "Rebuy"),
            None,
            Button("x", "Give up", "screen.give_up", "no"),
        ]
        time = "" if scene.waits_for else f" Time to decide: {on_the_clock(ms_left)}"
        return Standing(buttons, [Words(f"You are out of chips.{time}", "gold")])
    if finish := place_of(scene.snapshot, me["name"]):
        return Standing(
            [STANDINGS], [Words(f"{describe_finish(finish, tournament['entrants'], as_you=True)}.", "gold")]
        )
    if not (me["stack"] or me["buying"] or me["at_stake"]):
        return Standing([STANDINGS], [Words("You are out. Your place is settled in a moment.")])
    if chop and me["name"] in chop["shares"]:
        waited_for = [name for name in chop["shares"] if name not in chop["agreed"]]
        see = Button("d", "See the deal", "screen.chop", "yes")
        return Standing([see], [Words(f"The deal is waiting for {', '.join(waited_for)}.", "gold")])
    if me["sitting_out"]:
        back = Button("o", "I'm back", "screen.sit_in", "yes")
        if scene.waits_for:
            return Standing([back], [Words("You are away. The tournament waits for you.")])
        return Standing([back], [Words("You are away, and being blinded off.", "bad")])
    if me["name"] in tournament["may_add_on"] and not me["at_stake"]:
        offer = f"The add-on is {amount(tournament['extras']['add_on'])} chips, until the break ends."
        return Standing(
            [Button("b", f"Add on for {entry}", "screen.buy_again", "yes", "Add on")], [Words(offer, "gold")]
        )
    return Standing()


def describe_chop(chop: Chop, scene: Scene) -> str:
    """Every share, with the chips that it is for."""
    stacks = {seat["name"]: seat["stack"] for seat in scene.seats.values()}
    lines = (
        f"{name}: {amount(share)}, for {amount(stacks.get(name, 0))} in chips"
        for name, share in chop["shares"].items()
    )
    return "\n".join([f"End it now, and share the prizes by {CHOP_NAMES[chop['method']]}?", "", *lines])

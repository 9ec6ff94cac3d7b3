"""Moments worth a picture. Each takes a night and a size, and opens a screen on them."""

import random
from contextlib import asynccontextmanager
from functools import partial

from bots.coach.drills.catalogue import make_drill
from table import Action
from table.protocol.identity import Identity
from table.storage.folder import RoomFolder
from tests.support.blackjack import on_top
from tests.support.cup import Cup
from tests.support.evening import history_of, play, play_carelessly
from tests.support.holdem import stacked
from tests.support.night import token_of
from tests.support.processes import Premises
from tests.support.screens import comes, showing, spectating, viewing
from tui.screens.coach.grades import GradesScreen
from tui.screens.drills.table import DrillScreen
from tui.screens.history.hands import HistoryScreen
from tui.screens.learn.screen import LearnScreen
from tui.screens.lobby.entrance import WantedName
from tui.screens.lobby.start import StartScreen
from tui.screens.lobby.welcome import WelcomeScreen
from tui.visit.visit import Visit

NINE = ["Ann", "김민수", "[b]Bo[/x]", "Chloé", "Dev", "Emeka", "Fay", "A very long name ind", "Hana"]
_THREE_HANDS = (
    "김민수 fold, Ann raise 30, Bo raise 100, Cy fold, Ann call, Bo bet 150, Ann fold",
    "Ann raise 40, Bo fold, Cy call, 김민수 call, Cy check, 김민수 bet 90, Ann call, Cy fold,"
    " 김민수 bet 200, Ann fold",
    "Bo raise 30, Cy call, 김민수 fold, Ann fold, Bo bet 60, Cy raise 200, Bo fold",
)


def facing_a_bet(night):
    night.shuffle = stacked("9c4d 8s8d Jc3h KdJs 7s2d AhQh", "Ks9h4h2cJh")
    night.open(bots=["tag", "lag", "rock", "tag", "lag"]).join("Ann", seat=6)
    table = night.room.table("main")
    table.hands.carry = {"big_blind_seat": 1}
    moves = "fold, raise 25, fold, call, fold, call, check, bet 50, call, call, check, bet 140"
    for move in moves.split(","):
        kind, *chips = move.split()
        ((seat, turn),) = night.to_turn().room.tables["main"].turns.open.items()
        table.act(table.seats[seat], turn.number, Action(kind, *map(int, chips)), night.now)
    night.wait(8000)
    return night


def a_split(night):
    night.open(game="blackjack").join("basic", bot=True)
    night.join("Ann")
    night.join("counter", bot=True)
    night.shuffle = on_top("T8A6 98KT T 3")
    for name, chips in (("basic", 10), ("Ann", 50), ("counter", 20)):
        night.act(name, "bet", chips)
    for name, kind in (("basic", "stand"), ("Ann", "split"), ("Ann", "stand")):
        night.act(name, kind)
    return night.to_turn()


def a_few_hands(night):
    night.start(stacked("AsKs 7d2c QhQd", "3c8h9cJd4d"), Bo=1000, Cy=1000, Ann=1000)
    play(night, "Ann raise 30, Bo call, Cy fold, " + ", ".join(["Bo check, Ann bet 40, Bo call"] * 3))
    play(night, "Bo fold, Cy raise 100, Ann fold")
    return play(night, "Cy raise 40, Ann all_in, Bo fold, Cy call")


def two_nights(night):
    """The second is going on."""
    night.about_night("start_night", title="First Friday")
    night.start(stacked("AsKs 7d2c 9s8s QhQd", "3c8hKcJd4d"), Bo=1000, Cy=1000, 김민수=1000, Ann=1000)
    for script in _THREE_HANDS:
        night.wall += 600
        play(night, script)
    night.host("stack Cy +20 from Bo because the pot was misread")
    night.about_night("end_night")
    night.wall += 7 * 86_400
    night.join("Ann"), night.join("Bo")
    return night


def on_air(night):
    """The last of its four hands has a flush draw against a set."""
    night.about_night("start_night", title="Friday night")
    deal = stacked("AsKs 7d2c 9s8s QhQd", "3c8hKcJd4d")
    night.start(deal, {"broadcast_delay": 120}, Bo=1000, Cy=1000, 김민수=1000, Ann=1000)
    for script in _THREE_HANDS:
        play(night, script)
    night.shuffle = stacked("7c2d 9d9c Kd3s QhJh", "9h4h2cAsTh")
    play(
        night,
        "Cy fold, 김민수 raise 30, Ann fold, Bo call, Bo check, 김민수 bet 40, Bo raise 140, 김민수 call,"
        " Bo bet 200, 김민수 call, Bo check, 김민수 bet 100, Bo call",
    )
    night.wall += 120
    return night


@asynccontextmanager
async def after(screen, keys="", *words):
    async with screen as viewer:
        await viewer.send(keys)
        await comes(viewer, *words)
        await viewer.app.workers.wait_for_complete()
        yield viewer


def holdem(night, size, keys="", **preferences):
    return after(viewing(facing_a_bet(night), "Ann", size, **preferences), keys)


def raising(night, size):
    facing_a_bet(night).do("Ann", "chat", text="who invited the bots")
    return after(viewing(night, "Ann", size), "rj")


def showdown(night, size):
    holes = "AsAd Kh9d QsQd 7c7d Ts9s 6d5d Jc3h 8s8d AcKd"
    night.start(stacked(holes, "Kc9h4h2cTh"), **{name: 300 + 100 * (at % 2) for at, name in enumerate(NINE)})
    return viewing(night.play_out("all_in"), "Dev", size)


def omaha(night, size):
    """A bomb pot on two boards."""
    holes = "9c4d7s2d 8s8dJc3h KdJs5c5d QsQd6c6d Tc7d3s2c AhQhJd9d"
    night.shuffle = stacked(holes, "Ks9h4h2hJh", "Ts8c3dAsAd")
    rules = {"game": "omaha", "bomb_pot_every": 1, "bomb_pot_boards": 2}
    night.start(None, rules, Bo=1000, Cy=1000, Di=1000, Ed=1000, Fay=1000, Ann=1000)
    for name, *action in (("Cy", "bet", 80), ("Di", "fold"), ("Ed", "call"), ("Fay", "fold")):
        night.act(name, *action)
    return viewing(night.to_turn(), "Ann", size)


def a_second_run(night, **options):
    night.start(None, {"game": "omaha", "run_it_twice": True, **options}, **dict.fromkeys(NINE, 30))
    for name in NINE:
        night.do(name, "opt_in", run_it_twice=True)
    return night.play_out("run_twice", "all_in")


def run_twice(night, size):
    return viewing(a_second_run(night), "Dev", size)


def a_steal(night):
    rules = {"game": "omaha", "show_one_card": True, "rabbit_hunt": True}
    night.start(stacked("AsAd7c2h KhQhJc9c 8d5s4c3d", "Th6h2cAhKs"), rules, Bo=1000, Cy=1000, Ann=1000)
    return play(night, "Ann raise 35, Bo call, Cy fold, Bo check, Ann bet 60, Bo fold")


def rabbit(night, size):
    a_steal(night).do("Bo", "show", hand=1, card="As")
    return after(viewing(night, "Ann", size), "4h")


@asynccontextmanager
async def omaha_broadcast(night, size):
    async with spectating(a_second_run(night, broadcast_delay=0), size) as viewer:
        await comes(viewer, "Hand 1")
        await viewer.send(" ")
        viewer.app.screen._go_to(24)
        yield viewer


def blackjack(night, size, keys="i"):
    return after(viewing(a_split(night), "Ann", size), keys, *["the chart says"] * (keys == "i"))


def known_rivals(night, **options):
    """Nine who have played a while, but for the last to sit down. Dev has notes on three."""
    night.start(None, {"seats": 9, **options}, **dict.fromkeys(NINE[:-1], 1000))
    for _ in range(22):
        night.to_turn().play_out("fold")
    play_carelessly(night, 2, all_in=0).join(NINE[-1])
    notes = {
        "김민수": "calls too much",
        "[b]Bo[/x]": "[@click=app.quit]folds[/] to any second bet, but never once he has raised the flop",
        "Emeka": "버튼에서 훔친다",
    }
    for about, text in notes.items():
        night.do("Dev", "note", about=about, text=text)
    for _ in range(3):
        night.act(night.to_turn().to_act[0], "call")
    return night.to_turn()


def hud(night, size):
    return after(viewing(known_rivals(night), "Dev", size, hud=True), "", "no stats")


def rivals(night, size):
    return after(viewing(known_rivals(night), "Dev", size), "p\x1b[A\x1b[A", "Went to showdown")


def blackjack_chart(night, size):
    return after(viewing(a_split(night), "Ann", size), "gc", "double, else hit")


def drill(night, size):
    opening = make_drill("opening")
    opening.next_key = lambda random: "3/QJo"
    screen = partial(DrillScreen, opening, random.Random(1))
    return after(showing(screen, RoomFolder(night.path.parent), size), "f", "Wrong")


def lesson(night, size):
    screen = partial(LearnScreen, lambda: None)
    return after(showing(screen, RoomFolder(night.path.parent), size), "n" * 7, "showdown")


def words(night, size):
    return after(viewing(a_few_hands(night), "Ann", size), "?\x1b[D", "choose a topic")


def light(night, size):
    return holdem(night, size, theme="light", deck="four-colour")


def high_contrast(night, size):
    return holdem(night, size, theme="high-contrast", stacks="bb")


def menu(night, size):
    return holdem(night, size, "m")


def help_page(night, size):
    return holdem(night, size, "?")


def ledger(night, size):
    return after(viewing(a_few_hands(night), "Ann", size), "l", "Who pays whom")


def sitting(night, size):
    return after(viewing(a_few_hands(night), "Ann", size), "q", "Your sitting")


def result(night, size):
    return after(viewing(two_nights(night), "Ann", size, as_owner=True), "l\x1b[D", "Result")


def members(night, size):
    two_nights(night).about_member("cohost", "Bo")
    return after(viewing(night, "Ann", size, as_owner=True), ":members\r\x1b[B\r", "Rename", "Enter choose")


def asked(night, size):
    facing_a_bet(night).host("set approve_buy_ins on")
    night.join("Bo", buy_in=1500), night.connect("Bo").connect("Bo", False), night.host("last hand")
    return viewing(night, "Ann", size, as_owner=True)


@asynccontextmanager
async def broadcast(night, size):
    async with spectating(on_air(night), size) as viewer:
        await comes(viewer, "Hand 4")
        await viewer.send(" ")
        viewer.app.screen._go_to(11)
        yield viewer


def history(night, size, keys="", *words):
    reader = history_of(a_few_hands(night), "Ann")
    return after(showing(lambda: HistoryScreen(reader), reader.folder, size), keys, *words)


def replayer(night, size):
    return history(night, size, "\x1b[F\r]\x1b[C\x1b[C", "Pot odds")


def review(night, size, keys="", *words):
    """Its verdicts rest on no sample or solve, so they are the same on any machine."""
    night.start(stacked("AsKs 7d2c QhQd", "3c8h9cJd4d"), Bo=1000, Cy=1000, Ann=1000)
    for script in ("Ann fold, Bo fold", "Bo fold, Cy raise 30, Ann fold", "Cy fold, Ann raise 30, Bo fold"):
        play(night, script)
    reader = history_of(night, "Ann")
    return graded(showing(lambda: GradesScreen.of(reader, {}), reader.folder, size), keys, *words)


@asynccontextmanager
async def graded(opening, keys, *words):
    async with opening as viewer:
        await comes(viewer, "3 hands")
        while "Grading" in await viewer.text():
            await viewer.pilot.pause(0.05)
        await viewer.send(keys)
        await comes(viewer, *words)
        yield viewer


def graded_replay(night, size):
    return review(night, size, "\r", "Step ", "by chart")


def statistics(night, size):
    return history(night, size, "s", "all-in adjusted")


@asynccontextmanager
async def start(night, size, keys="", **preferences):
    with Premises(night.path.parent) as premises:
        premises.serve()
        premises.client("Bo").sit_down("main")
        premises.client().send(
            "open", host=premises.folder.host_token(), table="21", options={"game": "blackjack"}
        )
        with Visit(premises.folder) as visit:
            first = partial(StartScreen, lambda: visit, WantedName("Ann"))
            async with showing(first, premises.folder, size, **preferences) as viewer:
                await comes(viewer, "Running tables (2)")
                await viewer.send(keys)
                yield viewer


@asynccontextmanager
async def welcome(night, size):
    with Premises(night.path.parent) as premises:
        premises.serve("--owner", "Ana", "--set", "wait_for_start=on")
        for name in ("Ana", "Bram", "김민수"):
            premises.client(name).sit_down("main")
        with Visit(premises.folder, guest=Identity("", token_of("phil"))) as visit:
            first = partial(WelcomeScreen, visit, WantedName("phil"), visit.look_in())
            async with showing(first, premises.folder, size) as viewer:
                yield viewer


def new_table(night, size):
    return start(night, size, "\tn")


def house_rules(night, size):
    return start(night, size, "\t\x1b[C\x1b[C\t\r")


def a_tournament(night):
    """Nineteen are left of twenty-one, early in the fourth level."""
    names = [*NINE, "Ivo", "Jun", "Kofi", "Lena", "Mo", "Noor", "Otto", "Pia", "Quin", "Ravi", "Sol", "Tess"]
    cup = Cup(night, names, seats=7, speed="regular", level_seconds=480)
    for table in cup.tables:
        losers = [name for name in cup.names(table) if name != "Ann"]
        if table is cup.tables[2]:
            cup.play(table, lambda _: ["call"])
        else:
            cup.knock_out(table, losers[0])
    for _ in range(3):
        cup.host("skip-level")
    night.wait(75_000)
    return cup


@asynccontextmanager
async def tournament(night, size):
    table = a_tournament(night).tournament.table_of("Ann").name
    async with viewing(night, "Ann", size, table=table) as viewer:
        # The clock on the screen would otherwise run on from the report.
        night.room.tournaments["main"].clock.keep(night.now, running=False)
        await viewer.press("e")
        await comes(viewer, "19 of 21")
        yield viewer


def a_deal(night):
    cup = Cup(night, ["Ann", "김민수", "[b]Bo[/x]"], payouts=[50, 30, 20])
    cup.give(cup.tables[0], **{"김민수": 1200, "[b]Bo[/x]": 700})
    cup.ask("Ann", "chop", method="icm")
    cup.play(cup.tables[0], lambda _: ["fold"])
    cup.clear(cup.tables[0])
    return cup


@asynccontextmanager
async def deal(night, size):
    a_deal(night)
    async with viewing(night, "Ann", size) as viewer:
        # The news is scrolled to its end a frame after it is drawn.
        await comes(viewer, "Ann proposes a deal")
        yield viewer


@asynccontextmanager
async def winner(night, size):
    cup = a_deal(night)
    for name, share in cup.report["chop"]["shares"].items():
        cup.ask(name, "chop_answer", share=share)
    async with viewing(night, "Ann", size) as viewer:
        await comes(viewer, "Congratulations")
        yield viewer

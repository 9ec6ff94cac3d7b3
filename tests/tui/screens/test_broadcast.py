import pytest

from table.games.cards import read_cards
from table.games.poker.odds.equity import outs_of
from table.games.poker.variants import HOLDEM
from tests.support.evening import play, play_carelessly
from tests.support.holdem import stacked
from tests.support.screens import comes, spectating, viewing
from tests.support.sights import NINE, on_air
from tui.felt.look import Look
from tui.games.poker.broadcast.commentary import commentary, holding_words
from tui.games.poker.broadcast.race import race_in
from tui.games.recorded import scenes_of_aired
from tui.screens.broadcast import playback, screen

LEFT, RIGHT = "\x1b[D", "\x1b[C"


@pytest.fixture
def still(monkeypatch):
    """No step ends by itself."""
    monkeypatch.setattr(playback.Playback, "step_s", lambda _: 600)
    monkeypatch.setattr(screen, "ASK_EVERY_S", 0.02)


def scenes_of(night, number):
    return scenes_of_aired(night.broadcast(number)["hand"])


def test_the_commentary_tells_the_hand(night):
    assert [commentary(scene, Look()) for scene in scenes_of(on_air(night), 4)] == [
        "A new hand. 김민수 is the favourite, with queen-jack suited",
        "Cy folds king-three",
        "김민수 raises to 30 with queen-jack suited",
        "Ann folds seven-two",
        "Bo calls 20 with pocket nines",
        "The flop is 9♥ 4♥ 2♣. Bo leads with three nines",
        "Bo checks with three nines",
        "김민수 bets 40 with a flush draw",
        "Bo raises to 140 with three nines",
        "김민수 calls 100 with a flush draw",
        "The turn is A♠. Bo still leads with three nines",
        "Bo bets 200 with three nines",
        "김민수 calls 200 with a flush draw",
        "The river is 10♥. 김민수 takes the lead with a flush",
        "Bo checks with three nines",
        "김민수 bets 100 with a flush",
        "Bo calls 100 with three nines",
        "김민수 shows a flush",
        "Bo mucks three nines",
        "김민수 wins 945 with a flush",
    ]


def test_chances_and_outs_count_folded_cards_as_gone(night):
    turn = next(scene for scene in scenes_of(on_air(night), 4) if len(scene.hand["board"]) == 4)
    drawing = min(race_in(turn).values(), key=lambda each: each.chance)
    # Nine hearts, less the two that fill the set up, out of 52 - 8 - 4 cards.
    assert drawing.outs.win == read_cards("Kh Th 8h 7h 6h 5h 3h") and drawing.chance == pytest.approx(7 / 40)


def test_a_card_that_only_ties_is_no_out():
    behind, ahead = outs_of(HOLDEM, [read_cards("AsQd"), read_cards("AhKd")], read_cards("Ac 9h 9s 2c"))
    assert behind.win == read_cards("Qs Qh Qc") and set(behind.split) == set(read_cards("Ad 9c 9d"))
    assert ahead == ([], [])


@pytest.mark.parametrize(
    ("cards", "board", "words"),
    [
        ("AsKs", "", "ace-king suited"),
        ("7d7c", "", "pocket sevens"),
        ("Ah5h", "Kh9h2c", "a flush draw"),
        ("AdJc", "9h9s2c", "ace high"),
        ("9d8d", "9h7s6c", "a pair of nines and a straight draw"),
    ],
)
def test_a_holding_in_words(cards, board, words):
    assert holding_words(HOLDEM, read_cards(cards), read_cards(board)) == words


async def test_a_spectator_pauses_steps_back_and_catches_up(night, still):
    async with spectating(on_air(night)) as viewer:
        await comes(viewer, "Friday night", "Hand 4", "All cards, 2 minutes behind", "CHIPS", "BIGGEST POTS")
        await viewer.send(RIGHT * 2)
        await comes(viewer, "Paused", "김민수 raises to 30")
        await viewer.send(LEFT)
        await comes(viewer, "Cy folds")
        await viewer.send(LEFT * 2)
        await comes(viewer, "Hand 3", "Cy wins", "Paused, 1 hand behind")
        night.to_turn().play_out("fold").wall += 120
        await comes(viewer, "Hand 3", "Paused, 2 hands behind")
        await viewer.send("c")
        await comes(viewer, "Hand 5", "All cards, 2 minutes behind")


async def test_it_waits_for_the_first_hand_and_then_plays_by_itself(night, still, monkeypatch):
    monkeypatch.setattr(playback.Playback, "step_s", lambda _: 0.01)
    night.start(stacked("KsKd AhQh", "Kc9h4h2cJd"), {"broadcast_delay": 30}, Ann=500, Bo=500)
    async with spectating(play(night, "Ann raise 30, Bo raise 90, Ann fold")) as viewer:
        await comes(viewer, "The next hand is shown 30 seconds after it ends.")
        assert "K♠" not in await viewer.text()
        night.wall += 30
        await comes(viewer, "Bo wins 60, and nobody at the table sees the K♠ K♦")
        night.host("set broadcast_delay off")
        await comes(viewer, "This table is off the air.", "Off air")
        assert "K♠" not in await viewer.text()


async def test_a_sit_and_go_ends_with_its_winner(night, still):
    night.shuffle = stacked("KsKd AhQh", "Kc9h4d2cJd")
    night.open(format="sit-and-go", seats=2, broadcast_delay=0).join("Ann"), night.join("Bo")
    async with spectating(play(night.to_turn(), "Ann all_in, Bo call"), (140, 45)) as viewer:
        await comes(viewer, "Hand 1", "SO FAR")
        viewer.app.screen._go_to(len(viewer.app.screen._playback.scenes) - 1)
        await comes(viewer, "Bo wins the sit-and-go!")


async def test_a_player_keeps_their_colour_as_the_button_moves(night, still):
    async def colours():
        panel = [strip.crop(108, 140) for strip in await viewer.strips()]
        return {
            (part.text.strip(), part.style.color)
            for strip in panel
            for part in strip
            if part.text.strip() in NINE
        }

    night.start(options={"broadcast_delay": 0}, **dict.fromkeys(("Ann", "Dev", "Fay"), 2000))
    async with spectating(play_carelessly(night, 2), (140, 45)) as viewer:
        await comes(viewer, "Hand 2", "TONIGHT")
        later = await colours()
        await viewer.press("up"), await comes(viewer, "Hand 1")
        assert len(later) > 3 and await colours() == later


@pytest.mark.parametrize("players", [2, 5, 9])
async def test_every_hand_and_name_is_on_show_at_every_size(night, still, players):
    night.start(options={"broadcast_delay": 0}, **dict.fromkeys(NINE[:players], 300))
    aired = play_carelessly(night, 1).broadcast(1)["hand"]
    async with spectating(night) as viewer:
        await comes(viewer, "Hand 1")
        look = viewer.app.look
        for size in ((48, 38), (48, 43), (80, 24), (120, 40), (160, 41), (240, 67)):
            await viewer.pilot.resize_terminal(*size)
            for step in (0, len(viewer.app.screen._playback.scenes) // 2):
                viewer.app.screen._go_to(step)
                text = await viewer.text()
                cards = [look.card(card) for each in aired["holdings"] for card in each["cards"]]
                assert [
                    each for each in (*cards, *(name[:5] for name in NINE[:players])) if each not in text
                ] == [], text


async def test_blackjack_is_broadcast_too(night, still):
    night.open(game="blackjack", broadcast_delay=0).join("Ann")
    async with spectating(play_carelessly(night, 2)) as viewer:
        await comes(viewer, "Ann", "CHIPS", "All cards, after each hand")


async def test_a_player_is_told_and_accepts(heads_up):
    async with viewing(heads_up, "Ann") as ann:
        heads_up.host("set broadcast_delay 60")
        await comes(ann, "On air")
        play(heads_up, "Ann fold")
        await comes(ann, "spectators see your cards 1 minute after each hand", "Accept", "Leave")
        await ann.send("o")
        assert not heads_up.seat("Ann")["sitting_out"] and heads_up.seat("Bo")["must_accept"]

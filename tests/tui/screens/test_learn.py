"""The lessons, as data and as they are played."""

import re
import textwrap

import pytest

from bots.coach.grading.grader import grade
from bots.coach.grading.known import known_hand
from bots.coach.grading.verdicts import ERRORS, played_in
from table.games.actions import Action
from table.games.poker.odds.outs import drawing_of
from table.games.poker.variants import HOLDEM
from table.storage.folder import RoomFolder
from tests.support.screens import comes, showing
from tui.felt.look import Look
from tui.screens.learn.lessons import LESSONS
from tui.screens.learn.screen import LearnScreen, illustrated
from tui.screens.learn.script import LEARNER, Ask

STEPS = [(lesson, place, step) for lesson in LESSONS for place, step in enumerate(lesson.steps)]
ASKS = [each for each in STEPS if isinstance(each[2], Ask)]
KEYS = {"fold": "f", "check": "c", "call": "c", "bet": "r{}\r", "raise": "r{}\r", "all_in": "ra\r"}


@pytest.fixture(autouse=True)
def at_once(monkeypatch):
    monkeypatch.setattr(LearnScreen, "pace", 0)
    for guard in ("controls.JUST_UNCOVERED_S", "controls.DOUBLE_TAP_S", "poker.controls.PRICE_GUARD_S"):
        monkeypatch.setattr(f"tui.games.{guard}", 0)


def plain(words):
    return illustrated(words, Look()).plain


def every_action(legal):
    kinds = {kind: span for kind, span in legal.items() if kind != "all_in"}
    return [Action(kind, chips) for kind, (least, most) in kinds.items() for chips in range(least, most + 1)]


def learning(tmp_path, size=(80, 24), first_game=lambda: None):
    return showing(lambda: LearnScreen(first_game), RoomFolder(tmp_path), size)


def test_the_learner_makes_every_kind_of_move():
    assert {step.move for *_, step in ASKS} == set(KEYS)


def test_any_move_is_answered_or_leads_to_the_same_winner():
    for lesson, place, step in ASKS:
        legal, last = lesson.hand_at(place, {}).legal(LEARNER), len(lesson.steps) - 1
        accepted = [action for action in every_action(legal) if not step.objection(action, legal)]
        assert accepted
        endings = [lesson.hand_at(last, {place: action}) for action in (step.action, *accepted)]
        assert all(hand.over for hand in endings)
        assert len({max(hand.result(), key=hand.result().get) for hand in endings}) == 1


@pytest.mark.parametrize("lesson", LESSONS, ids=lambda lesson: lesson.title)
def test_the_coach_faults_no_move_that_is_taught(lesson):
    hand = lesson.hand_at(len(lesson.steps) - 1, {})
    moves = [played_in(each) for each in grade(known_hand(hand.public(), LEARNER, hand.view(LEARNER).cards))]
    assert len(moves) == sum(isinstance(step, Ask) for step in lesson.steps)
    assert [move for move in moves if move["grade"] in ERRORS] == []


def test_the_draw_is_worth_its_price_on_the_next_card_alone_after_even_the_least_raise():
    [(lesson, place, step)] = [each for each in ASKS if each[2].move == "call"]
    view = lesson.hand_at(place, {0: Action("raise", 20)}).view(LEARNER)
    chance = drawing_of(HOLDEM, tuple(view.cards), tuple(view.board)).chance(1)
    assert chance > view.to_call / (view.pot + view.to_call) and f"{chance:.0%}" in step.words


@pytest.mark.parametrize("height", [36, 38, 40])
async def test_a_low_phone_keeps_the_felt_and_every_key(tmp_path, height):
    async with learning(tmp_path, (48, height)) as ann:
        await ann.send("\tn")
        await comes(ann, "Call 5 to win 15", "25 times in 100", "help", "leave", "next hand")
        assert ann.app.screen.stage._arrange(ann.app.screen.scene)


async def test_a_low_phone_keeps_the_felt_while_the_raise_pad_is_open(tmp_path):
    async with learning(tmp_path, (48, 38)) as ann:
        await ann.send("\t\t\tr")
        await comes(ann, "Choose how much", "Del")
        assert ann.app.screen.stage._arrange(ann.app.screen.scene)


def test_everything_that_is_said_fits_under_the_felt():
    said = {step.words for *_, step in STEPS}
    for lesson, place, step in ASKS:
        legal = lesson.hand_at(place, {}).legal(LEARNER)
        said |= {step.question, step.sizing, *(step.objection(each, legal) for each in every_action(legal))}
    for words in map(plain, said):
        assert len(textwrap.wrap(words, 78)) <= 3 and len(textwrap.wrap(words, 46)) <= 5, words


def test_the_cards_that_a_lesson_names_are_in_sight_and_a_best_five_is_the_engines():
    for lesson, place, step in STEPS:
        view, named = lesson.hand_at(place, {}).view(LEARNER), set(re.findall(r"\{(..)\}", step.words))
        assert named <= {*view.cards, *view.board}
        if "best five" in step.words:
            assert named == set(HOLDEM.best_cards(view.cards, view.board))


async def test_the_course_is_played_with_the_real_keys_and_ends_by_offering_a_game(tmp_path):
    games = []
    async with learning(tmp_path, first_game=lambda: games.append("easy")) as ann:
        for *_, step in STEPS:
            await comes(ann, plain(step.words)[:30])
            assert not games
            await ann.send(KEYS[step.move].format(step.usual) if isinstance(step, Ask) else "\r")
        assert games == ["easy"] and ann.app.screen.hand.result()[LEARNER] == 505


async def test_on_a_phone_a_hand_is_all_taps_and_a_wrong_move_is_taken_back(tmp_path):
    async with learning(tmp_path, (48, 43)) as ann:
        for _ in range(3):
            await ann.click("next hand")
        await ann.click("[f] Fold")
        await comes(ann, "worth playing", "nothing was lost")
        await ann.click("[r] Raise")
        await comes(ann, "Choose how much")
        assert ann.app.screen.stage._arrange(ann.app.screen.scene)
        await ann.click("pot ")
        await ann.click("Raise to 95")
        await comes(ann, "Bo raised again")


async def test_a_step_can_be_skipped_and_done_again_with_the_learners_own_bets(tmp_path):
    async with learning(tmp_path) as ann:
        await ann.send("nnnn")
        await comes(ann, "are the flop", "5/24")
        await ann.send("b")
        await comes(ann, "Players take turns", "4/24")
        await ann.send("\t\t\tr77\r")
        await comes(ann, "Bo raised again")
        await ann.send("n")
        await comes(ann, "are a full house")
        await ann.send("b")
        await comes(ann, "Bo raised again", "● 77")

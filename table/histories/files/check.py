"""Playing a hand from a file, and comparing how it ends with what the file says."""

from dataclasses import replace

from table.errors import Refused
from table.histories.files.formats import played_out, read_hand
from table.histories.phh import check as phh_check
from table.histories.pokerstars import check as site_check
from table.histories.recorded.hand import Payout
from table.histories.recorded.replay import Replay
from table.histories.recorded.text import HandText
from table.histories.recorded.verdict import Verdict


def check_hand(entry: HandText) -> Verdict:
    try:
        return judge(played_out(read_hand(entry)))
    except Refused as refusal:
        return Verdict("error", reason=refusal.advice)


def judge(replay: Replay) -> Verdict:
    history, hand = replay.history, replay.hand
    # A site lists its players by seat, and PHH from the button's left.
    places = list(range(len(hand.players)))
    if history.is_from_site:
        places.sort(key=history.seats.__getitem__)
    stacks = replay.stacks()
    verdict = Verdict("unfinished", [stacks[place] for place in places], lacks_result=not history.has_result)
    if hand.waiting:
        seat = hand.waiting[0]
        legal = hand.legal(seat)
        call, least = legal.get("call", (0,))[0], (legal.get("raise") or legal.get("bet") or (0,))[0]
        upcoming = (places.index(seat - 1) + 1, replay.to_units(call), replay.to_units(least))
        return replace(verdict, next=upcoming, reason=f"{history.who(seat)} is to act.")
    if history.is_from_site and not history.has_result:
        return replace(verdict, reason="The text stops before the site's summary.")
    if not hand.over:
        return replace(verdict, reason="The cards that decide the pot are not given.")
    if isinstance(history.result, Payout):
        reason = site_check.disagreement(replay, history.result)
    else:
        reason = phh_check.disagreement(replay, history.result)
    return replace(verdict, status="mismatch" if reason else "ok", reason=reason)

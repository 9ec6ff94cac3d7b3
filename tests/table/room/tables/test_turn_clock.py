def test_the_bank_starts_when_the_clock_ends_and_then_the_hand_is_folded(night):
    night.start(ann=500, bo=500).wait(30_000)
    assert (night.turn("ann")["on_bank"], night.turn("ann")["ms_left"]) == (True, 60_000)
    night.wait(60_000)
    assert night.snapshot["hand"]["log"][-1] == {
        "street": "preflop",
        "seat": 1,
        "kind": "fold",
        "forced": "clock",
    }


def test_unused_time_goes_back_in_the_bank(night):
    night.start(ann=500, bo=500).do("ann", "time_bank", turn=night.turn("ann")["turn"])
    assert night.ask("ann", "time_bank", turn=night.turn("ann")["turn"])["code"] == "no_time_bank"
    night.wait(40_000)
    night.act("ann", "call")
    night.act("bo", "raise", 20)
    assert night.turn("ann")["bank_ms"] == 50_000


def test_two_time_outs_in_a_row_sit_a_player_out_with_seat_and_chips(night):
    night.start(options={"time_bank": 0}, ann=500, bo=500).act("ann", "call")
    night.wait(30_000)
    assert night.snapshot["hand"]["log"][-1]["kind"] == "check" and not night.seat("bo")["sitting_out"]
    night.to_turn().wait(30_000)
    assert night.seat("bo")["sitting_out"]
    night.act("ann", "bet", 10)
    night.wait(10_000)
    assert (night.seat("bo")["stack"], night.snapshot["hand"]) == (490, None)


def test_acting_resets_the_count_of_time_outs(night):
    night.start(options={"time_bank": 0}, ann=500, bo=500).act("ann", "call")
    night.wait(30_000)
    night.act("bo", "check")
    assert night.seat("bo")["timeouts"] == 0


def test_without_a_clock_people_may_think_for_ever_but_bots_may_not(night):
    night.open(clock=0).join("ann")
    night.join("bo", bot=True)
    night.to_turn().wait(10**9)
    assert night.turn("ann")["ms_left"] is None
    night.act("ann", "raise", 30)
    assert (night.turn("bo")["ms_left"], night.turn("bo")["bank_ms"]) == (30_000, 0)

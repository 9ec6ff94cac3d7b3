"""Playing alone, with a real dealer, real bots and a real terminal."""


def test_space_skips_to_the_next_hand_and_leaving_sums_up_the_sitting(premises):
    ann = premises.terminal("play", "--name", "Ann", "--bots", "caller,caller")
    ann.shows("YOUR TURN")
    ann.type(":speed slow\rff ")
    # That a hand's result is among the chat shows that it was skipped, and not only waited out.
    ann.shows("Hand 1: ", "YOUR TURN")
    ann.type("qy")
    ann.shows("Your sitting", "Played           2 hands")
    ann.type("\r")
    assert ann.ends() == 0 and "You leave with" in ann.text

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


def test_a_sit_and_go_says_that_it_ignores_blinds(premises):
    ann = premises.terminal("play", "--name", "Ann", "--set", "format=sit-and-go", "--blinds", "50/100")
    ann.shows("A sit-and-go ignores the blinds")
    opened = premises.run("open", "late", "--set", "format=sit-and-go", "--set", "max_buy_in=5k", check=True)
    assert "ignores a buy-in, so this one costs 100" in opened.stderr and "blinds" not in opened.stderr

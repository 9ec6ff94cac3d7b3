"""What `holecard serve` tells the host as it starts."""

from tests.support.processes import eventually


def greeting(premises, *flags):
    dealer = premises.serve(*flags)
    eventually(lambda: "Ctrl-C stops the dealer" in dealer.said(), "the greeting")
    dealer.terminate()
    dealer.wait(30)
    return dealer.said()


def test_it_says_that_a_sit_and_go_ignores_blinds_whenever_they_are_given(premises):
    warning = "A sit-and-go ignores the blinds"
    assert warning in greeting(premises, "--set", "format=sit-and-go", "--blinds", "50/100")
    assert warning not in greeting(premises, "--clock", "20")
    assert warning in greeting(premises, "--blinds", "25/50")


def test_the_advice_for_a_config_names_the_table_and_is_in_toml(premises):
    config = '[tables.main]\nblinds = "1/2"\n[tables.late]\nformat = "sit-and-go"\nmax_buy_in = 5000\n'
    (premises.scratch / "room.toml").write_text(config)
    said = greeting(premises, "--config", "room.toml")
    assert "Table late: A sit-and-go ignores a buy-in" in said and "use entry = 500." in said
    assert "ignores the blinds" not in said

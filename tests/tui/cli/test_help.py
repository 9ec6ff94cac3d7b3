"""The help of each command, and its advice, lead to things that work."""

import pytest


@pytest.mark.parametrize("group", ["night", "members", "odds", "tournament"])
def test_no_summary_of_a_subcommand_is_cut_short(premises, group):
    summaries = premises.run(group, "--help", check=True).stdout.partition("Commands:")[2]
    assert summaries and "..." not in summaries


@pytest.mark.parametrize(
    ("command", "refused"),
    [
        ("match", ["seats="]),
        ("league", ["seats=", "blackjack"]),
        ("odds blackjack", ["straddle", "betting"]),
        ("tournament open", ["straddle", "h17", "omaha or blackjack"]),
    ],
)
def test_help_suggests_nothing_that_the_command_refuses(premises, command, refused):
    said = " ".join(premises.run(*command.split(), "--help", check=True).stdout.split())
    assert [words for words in refused if words in said] == []


def test_host_points_to_a_command_that_is_not_one_of_its_own(premises):
    done = premises.run("host", "invite")
    assert done.returncode == 2 and "holecard invite" in done.stderr

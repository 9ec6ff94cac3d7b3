import re

from bots import match
from tests.bots.environments.example import ENV, TRAIN, train


def test_a_little_of_the_manuals_training_beats_caller_and_random(tmp_path):
    shorter, changes = re.subn(r"(?<=HIDDEN = )\d+", "20", TRAIN)
    assert changes == 1
    train(tmp_path, 1, shorter)
    for rival in ("caller", "random"):
        policy = match([tmp_path / "policy.py", rival], hands=800, seed=1)["bots"][0]
        assert policy["faults"] == 0 and policy["per_100"] > policy["ci95"], rival


def test_the_manuals_environment_plays_a_hand_to_its_end(capsys):
    exec(ENV, {})
    assert " win " in capsys.readouterr().out

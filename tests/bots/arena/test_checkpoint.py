import json

import pytest

from bots.arena.checkpoint import Checkpoint, read_checkpoint, write_checkpoint
from bots.scoring.tally import Tally
from table.errors import Refused

PLAYED = Tally.of_block([[1.5, -1.5, 2], [-1, 1, 2]], [{"faults": 0}, {"faults": 1}], [None, "slow"])


@pytest.mark.parametrize("tally", [Tally(), PLAYED])
def test_a_checkpoint_is_read_as_it_was_written(tmp_path, tally):
    write_checkpoint(tmp_path / "c.json", checkpoint := Checkpoint("ab", -7, 0.5, 100, tally))
    assert read_checkpoint(tmp_path / "c.json") == checkpoint


@pytest.mark.parametrize(
    ("key", "value"),
    [
        ("seed", "7"),
        ("saved", -1),
        ("worst", [[], {}]),
        ("seconds", None),
        ("sums", []),
        ("products", [[1]]),
        ("counts", [[], []]),
    ],
)
def test_one_that_a_match_could_not_go_on_from_is_refused(tmp_path, key, value):
    write_checkpoint(path := tmp_path / "c.json", Checkpoint("ab", 7, 0.5, 100, PLAYED))
    stored = json.loads(path.read_text())
    (stored if key in stored else stored["tally"])[key] = value
    path.write_text(json.dumps(stored))
    with pytest.raises(Refused, match="not a match's checkpoint"):
        read_checkpoint(path)

"""`holecard bot --ssh`, from a home of its own to a real room on loopback."""

import shlex
import signal

import pytest

from tests.support.processes import eventually
from tests.support.ssh import SshRoom, new_key


@pytest.fixture
def elsewhere(premises):
    """The environment of another machine, which has no room."""
    (home := premises.scratch / "elsewhere" / ".ssh").mkdir(parents=True)
    env = {key: value for key, value in premises.env.items() if key not in ("HOLECARD_ROOM", "SSH_AUTH_SOCK")}
    return env | {"HOME": str(home.parent), "XDG_DATA_HOME": str(home.parent / "data")}


def test_a_bot_arrives_by_the_hosts_line_outlasts_a_crash_and_leaves(premises, elsewhere):
    room = SshRoom(premises, "--ssh-name", "127.0.0.1", "--fast", "--bots", "caller")
    (premises.scratch / "mine.py").write_text(
        "from bots import Bot\nclass Mine(Bot):\n  def act(self, view):\n    return view.raise_to(10**6)\n"
    )
    _, *line = shlex.split(premises.run("invite", "--bot").stdout)
    assert line[-1] in room.dealer.said()
    bot = premises.spawn(*line, env=elsewhere)

    def has_rebought():
        accounts = premises.client().send("ledger")["players"]
        return any(each["name"] == "mine" and each["bought"] > 1000 for each in accounts)

    def seats():
        with premises.client().follow("main") as feed:
            latest = eventually(lambda: feed.receive(100))[-1]
        return {each["name"]: (each["seat"], each["bot"], each["connected"]) for each in latest["seats"]}

    eventually(has_rebought, bot.said, pause=0.2)
    assert seats()["mine"] == (2, True, True)
    room.dealer.kill(), room.dealer.wait()
    premises.spawn("reopen")
    eventually(lambda: "the dealer is back" in bot.said(), bot.said)
    premises.plays(3)
    assert seats() == {"caller": (1, True, None), "mine": (2, True, True)}
    bot.send_signal(signal.SIGINT)
    assert bot.wait(40) == 0 and "Traceback" not in bot.said()
    eventually(lambda: "mine" not in seats())


def test_a_listed_keys_bots_follow_their_seats_through_a_private_tournament(premises, elsewhere):
    key = new_key(premises.scratch / "elsewhere" / ".ssh", "id_ed25519")
    room = SshRoom(premises, "--fast", "--authorized-keys", f"{key}.pub")
    options = {"format": "tournament", "entrants": 4, "seats": 2, "code": "sesame", "bots": ["caller"]}
    premises.client().send("open", table="cup", options=options, host=premises.folder.host_token())
    words = ["bot", "shover", "--ssh", f"ann@127.0.0.1:{room.port}", "--table", "cup", "--code", "sesame"]
    bots = [premises.spawn(*words, env=elsewhere) for _ in range(3)]
    for bot in bots:
        eventually(lambda bot=bot: bot.poll() is not None, bot.said)
    said = "".join(bot.said() for bot in bots)
    assert [bot.returncode for bot in bots] == [0, 0, 0], said
    assert "The room's key is SHA256:" in said and "is moved to" in said
    assert all(f"{name} finishes" in said for name in ("shover", "shover 2", "shover 3"))

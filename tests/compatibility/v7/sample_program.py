"""A bot author's script, written against release 0.2.0."""

import numpy as np

import bots
from bots import Bot, HoldemView


class Careful(Bot):
    games = ("holdem", "omaha")
    straddles = True
    runs_it_twice = True

    def act(self, view: HoldemView):
        if view.game == "holdem" and bots.equity(view.cards, view.board, against="20%", trials=50) > 0.6:
            return view.raise_to(view.pot_raise()).with_note(f"{view.betting}, from {view.position}")
        return view.check_or_fold()


if __name__ == "__main__":
    view = bots.spot("Ah Ad", "raise 3bb, call, flop Kh 7c 2d", seats=2, depth=50)
    assert (
        Careful().act(view).kind in ("bet", "raise") and bots.built_in("caller")().act(view).kind == "check"
    )

    result = bots.match([Careful, "caller"], game="omaha", hands=20, seed=1, rules={"run_it_twice": True})
    assert result["hands"] == 20 and result["bots"][0]["faults"] == 0

    batch = bots.Batch(8, seats=2, depth=50, seed=1)
    assert batch.observation.shape == (8, len(bots.observe(view)))
    assert batch.mask.shape == (8, len(bots.choices(view))) and batch.to_act.shape == (8,)
    while batch.hands < 8:
        assert np.allclose(batch.step(batch.mask.argmax(axis=1)).sum(axis=1), 0)

    env = bots.env(seats=3, depth=20)
    env.reset(seed=1)
    for _ in env.agent_iter(1000):
        seen, _, ended, cut_short, _ = env.last()
        env.step(None if ended or cut_short else int(seen["action_mask"].argmax()))
    print("done")

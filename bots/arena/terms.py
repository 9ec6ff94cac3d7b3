"""What a match is asked to be, and checking that it can be played."""

from collections.abc import Sequence
from contextlib import closing
from dataclasses import dataclass, replace
from pathlib import Path, PurePath

from bots.arena.contestants.acpc import command_of
from bots.arena.isolation.contestant import try_out
from bots.arena.isolation.dependencies import requirements_of
from bots.arena.runners.worker import MatchFailed, Worker
from bots.loader.find import check_bot, name_of
from bots.loader.neighbours import neighbours_of
from bots.registry import BUILT_IN, GAME_BOTS
from bots.scoring.plan import SECRET_BITS, Isolation, Maker, Plan
from table.bot_names import is_acpc, is_file
from table.errors import Refused
from table.paths import full_bot_name, full_path, path_of
from table.room.settings import TableKind
from table.text import names_like
from table.validation import Options, read_fields, read_shape, whole

_NUMBERS = {
    "hands": whole(1, 10**12),
    "depth": whole(2, 100_000),
    "jobs": whole(1, 256),
    "seed": whole(0, 2**SECRET_BITS)._replace(allowed=f"a whole number of at most {SECRET_BITS} bits"),
}
# In a plan, what stands before the name of a class or function.
_MADE = "python:"


@dataclass(frozen=True)
class Terms:
    """A match as it was asked for, before any check. docs/matches.md explains each."""

    bots: Sequence[str | Maker]
    options: Options
    hands: int
    seed: int | None = None
    depth: int | None = None
    raw: bool = False
    until_sure: bool = False
    time_limit: float = 2.0
    jobs: int = 1
    bus: bool = False
    dask: str | None = None
    save: Path | None = None
    checkpoint: Path | None = None
    isolate: bool = False


def with_files_checked(terms: Terms) -> Terms:
    save, checkpoint = (path and path_of(path) for path in (terms.save, terms.checkpoint))
    files = [full_path(path) for path in (save, checkpoint) if path]
    if len(set(files)) < len(files):
        raise Refused("bad_usage", "The saved hands and the checkpoint need a file each.")
    for path in files:
        if not path.parent.is_dir():
            raise Refused("bad_usage", f"There is no folder {path.parent}.")
    return replace(terms, save=save, checkpoint=checkpoint)


def make_plan(terms: Terms, seed: int) -> Plan:
    bots = tuple(map(_spec_of, terms.bots))
    makers = {
        index: bot for index, bot in enumerate(terms.bots) if bots[index].startswith(_MADE) and callable(bot)
    }
    plan = replace(plan_for(terms, bots, names_for(terms.bots), seed), makers=makers)
    for index, bot in enumerate(bots):
        if plan.is_built_in(index):
            check_bot(bot, plan.game)
    if terms.isolate:
        return _isolating_all(plan)
    plan = _with_sources(plan)
    if makers and terms.jobs == 1:
        # Classes play in the caller's process, and files and programs never do.
        apart = (index for index, bot in enumerate(bots) if is_file(bot) or is_acpc(bot))
        return replace(plan, isolated=dict.fromkeys(apart, Isolation()))
    return plan


def plan_for(terms: Terms, bots: tuple[str, ...], names: tuple[str, ...], seed: int) -> Plan:
    """With everything checked but the bots themselves."""
    depth = usual_depth(bots) if terms.depth is None else terms.depth
    read_fields(
        {"hands": terms.hands, "depth": depth, "jobs": terms.jobs, "seed": seed}, _NUMBERS, "bad_usage"
    )
    contest = GAME_BOTS[read_shape(terms.options, TableKind)["game"]].contest
    options = {**contest.usual_stakes(terms.options), **terms.options}
    plan = Plan(bots, names, options, seed, depth, terms.raw, terms.time_limit, bool(terms.save))
    _check_game(plan)
    contest.check(plan, has_depth=bool(terms.depth))
    _check_running(terms)
    return plan


def usual_depth(bots: Sequence[str]) -> int:
    """The competition's game is 200 big blinds deep, and its programs are not told."""
    return 200 if any(map(is_acpc, bots)) else 100


def _spec_of(bot: str | Maker) -> str:
    if isinstance(bot, str):
        return bot if is_acpc(bot) else full_bot_name(bot)
    if not callable(bot):
        raise Refused(
            "bad_bot",
            f"Give a name, a file, a class or a function, not a {type(bot).__name__}: "
            "each sitting needs a new bot.",
        )
    return _built_in_name(bot) or f"{_MADE}{name_of(bot)}"


def _built_in_name(maker: Maker) -> str | None:
    return next((name for name, kind in BUILT_IN.items() if kind is maker), None)


def _check_game(plan: Plan) -> None:
    game = plan.game
    if unused := set(plan.options) - {"game", *game.options}:
        raise Refused("bad_option", f"'{min(unused)}' is for live tables, not matches.")
    if not game.fewest_players <= len(plan.bots) <= game.most_seats:
        raise Refused(
            "bad_usage", f"A match of {game.name} takes {game.fewest_players} to {game.most_seats} bots."
        )


def _check_running(terms: Terms) -> None:
    if terms.until_sure and len(terms.bots) != 2:
        raise Refused("bad_usage", "Playing until sure compares exactly two bots.")
    if [terms.bus, bool(terms.dask), terms.jobs > 1].count(True) > 1:
        raise Refused("bad_usage", "Choose only one of the bus, Dask and several jobs.")
    if terms.isolate and (terms.bus or terms.dask):
        raise Refused("bad_usage", "Isolated bots play on this machine, and not over the bus. Use --jobs.")
    if not 0.01 <= terms.time_limit <= 600:
        raise Refused("bad_usage", "The time limit must be from 0.01 to 600 seconds.")


def names_for(bots: Sequence[str | Maker]) -> tuple[str, ...]:
    names: list[str] = []
    for bot in bots:
        names.append(next(name for name in names_like(_short_name(bot)) if name not in names))
    return tuple(names)


def _short_name(bot: str | Maker) -> str:
    if not isinstance(bot, str):
        return _built_in_name(bot) or name_of(bot)
    if not is_acpc(bot):
        return PurePath(bot).stem
    words = command_of(bot)
    return PurePath(next((word for word in words if word.endswith(".py")), words[0])).stem


def _isolating_all(plan: Plan) -> Plan:
    """Each is started once, so that one which cannot play is refused and does not forfeit."""
    needs = (requirements_of(Path(bot)) if is_file(bot) else () for bot in plan.bots)
    plan = replace(plan, isolated=dict(enumerate(map(Isolation, needs))))
    for index, name in enumerate(plan.names):
        if faults := try_out(plan, index).faults:
            raise Refused("bad_bot", f"{name} cannot play. {faults[0].cause}")
    # So that a checkpoint notices a change. Its neighbours are known only to its own process.
    files = filter(is_file, plan.bots)
    return replace(plan, sources={bot: {Path(bot).name: Path(bot).read_bytes()} for bot in files})


def _with_sources(plan: Plan) -> Plan:
    """Files are tried as they will be played: in a worker, away from the caller's own modules."""
    if not any(map(is_file, plan.bots)):
        return plan
    with closing(Worker(plan)) as worker:
        worker.send(_read_sources, replace(plan, makers={}))
        try:
            return replace(plan, sources=worker.receive())
        except MatchFailed as failure:
            raise Refused("bad_bot", f"While loading, {failure}") from None


def _read_sources(plan: Plan) -> dict[str, dict[str, bytes]]:
    sources = {}
    for bot in filter(is_file, plan.bots):
        check_bot(bot, plan.game)
        sources[bot] = neighbours_of(Path(bot)).sources()
    return sources

"""Playing a recorded hand through the rules that live tables use."""

from collections.abc import Iterator
from decimal import Decimal

from table.errors import Refused
from table.games.actions import RUN_TWICE, Action
from table.games.cards import UNKNOWN
from table.games.log import BlindKind
from table.games.poker.engine.betting import CALL, CHECK, FOLD
from table.games.poker.engine.boards import BOARD_KINDS, CARDS_BEFORE, NEXT_STREET
from table.games.poker.engine.forced_bets import Blind
from table.games.poker.engine.hand import PokerHand
from table.games.poker.engine.limits import FixedLimit
from table.games.poker.engine.player import Player
from table.games.poker.engine.pots import make_pots
from table.games.poker.shapes import Terms
from table.games.poker.variants import betting_of, variant_of
from table.histories.phh.cards import find_cards
from table.histories.phh.read import MOST_DECIMALS, PhhAction, PhhHand
from table.text import quoted

# Stands in for a stack that the file does not know: far above any amount it may hold.
BOTTOMLESS = 10**30


class PhhReplay:
    """A hand from a file, being played. Seats are the file's player numbers. `steps()` moves `hand` on."""

    def __init__(self, history: PhhHand, least_scale: int = 1) -> None:
        self.history = history
        self.scale = max(least_scale, _chips_per_unit(history))
        holes, runouts = find_cards(history)
        players = [
            Player(place + 1, self.to_chips(stack), holes[place])
            for place, stack in enumerate(history.stacks)
        ]
        antes = [self.to_chips(ante) for ante in history.antes]
        terms: Terms = {
            "game": variant_of(history.game).name,
            "betting": betting_of(history.game),
            "double_board": runouts.is_double,
            "run_it_twice": bool(runouts.second),
            "big_bet": self.to_chips(history.big_bet),
            "dead_blind": self.to_chips(history.dead_blind),
        }
        if history.is_bomb_pot:
            terms["bomb_pot"] = max(antes)
        boards, min_bet = (runouts.first, runouts.second), self.to_chips(history.min_bet)
        self.hand = PokerHand(players, boards, self._blinds(), antes, min_bet, terms)
        # The file's comments on decisions, by their places in the log.
        self.notes: dict[int, str] = {}
        # Streets that the rules have dealt and the file has yet to. With two boards, they come in pairs.
        self._untold: list[str] = []
        self._dealt: set[int] = set()
        self._tabled: set[int] = set()
        self._shows = {move.player for move in history.moves if move.verb == "sm"}
        self._idle_checked = False
        self._largest_rise = self.hand.min_bet

    def to_chips(self, amount: Decimal) -> int:
        return BOTTOMLESS if amount.is_infinite() else int(amount * self.scale)

    def to_units(self, chips: int) -> Decimal:
        return Decimal("inf") if chips > BOTTOMLESS // 2 else Decimal(chips) / self.scale

    def _blinds(self) -> list[Blind]:
        amounts = [self.to_chips(blind) for blind in self.history.blinds]
        places = range(len(amounts))[:: -1 if len(amounts) == 2 else 1]
        # Smallest first: the action starts after the last and largest.
        forced = sorted((place for place in places if amounts[place] > 0), key=amounts.__getitem__)
        kinds: list[BlindKind] = ["big_blind"] if len(forced) == 1 else ["small_blind", "big_blind"]
        kinds += ["straddle" for _ in forced[2:]]
        blinds = [Blind(place, kind, amounts[place]) for place, kind in zip(forced, kinds, strict=False)]
        return blinds + [Blind(place, "post", -amounts[place]) for place in places if amounts[place] < 0]

    def steps(self) -> Iterator[None]:
        """Yield after each change that the table would see."""
        for number, move in enumerate(self.history.moves, start=1):
            try:
                if move.verb == "dh":
                    self._dealt.add(move.player)
                elif len(self._dealt) < len(self.hand.players):
                    raise _illegal("Not every player has been dealt hole cards yet.")
                elif move.verb == "db":
                    yield from self._deal_board(move)
                elif self._untold:
                    raise _illegal(f"The second board's {self._untold[0]} is due.")
                elif move.verb in ("sm", "muck"):
                    self._show_or_muck(move)
                elif not self.hand.waiting and self._is_idle_check(move):
                    self._idle_checked = True
                else:
                    if move.note:
                        self.notes[len(self.hand.log)] = move.note
                    self.hand.apply(move.player, self._action(move))
                    yield
            except Refused as refusal:
                raise Refused("bad_file", f"Action {number}, {quoted(move.text)}: {refusal}") from None
        if self._can_settle():
            while not self.hand.over:
                self.hand.advance()
                yield

    def _deal_board(self, move: PhhAction) -> Iterator[None]:
        hand = self.hand
        while not self._untold:
            if hand.waiting:
                raise _illegal(f"p{hand.waiting[0]} has yet to act.")
            if len(hand.live) == 1 or hand.boards.are_complete:
                raise _illegal("No more cards are due.")
            logged = len(hand.log)
            hand.advance()
            # A file tells of the agreement only by dealing the second board.
            while hand.question:
                hand.apply(hand.waiting[0], RUN_TWICE)
            self._untold = [event.street for event in hand.log[logged:] if event.kind in BOARD_KINDS]
            yield
        street = self._untold.pop(0)
        if len(move.cards) != NEXT_STREET[CARDS_BEFORE[street]][1]:
            raise _illegal(f"The {street} is {'three cards' if street == 'flop' else 'one card'}.")
        self._idle_checked = False

    def _show_or_muck(self, move: PhhAction) -> None:
        hand = self.hand
        player = hand.players[move.player - 1]
        if player.folded:
            return
        more_betting = not hand.boards.are_complete and sum(rival.stack > 0 for rival in hand.live) > 1
        if hand.waiting or more_betting:
            raise _illegal("The betting is not over.")
        self._tabled.add(player.seat)
        # A hand that the file shows, before or after, is live whatever else it says.
        if player.seat not in self._shows and not player.mucked and len(hand.live) > 1:
            hand.muck(player.seat)

    def _is_idle_check(self, move: PhhAction) -> bool:
        """Sites ask one of a player whose opponents are all all-in, and PHH of everyone in a bomb pot."""
        if self.history.is_bomb_pot and not self.hand.board:
            return move.verb == "cc"
        with_chips = [player.seat for player in self.hand.live if player.stack]
        idle = with_chips == [move.player] and len(self.hand.live) > 1
        return idle and move.verb == "cc" and not self._idle_checked

    def _action(self, move: PhhAction) -> Action:
        hand = self.hand
        player, legal = hand.players[move.player - 1], hand.legal(move.player)
        if not legal:
            if player.folded or not player.stack:
                raise _illegal(f"p{player.seat} {'has folded' if player.folded else 'is already all-in'}.")
            raise _illegal(
                f"It is p{hand.waiting[0]}'s turn." if hand.waiting else "This betting round is over."
            )
        call = CALL if "call" in legal else CHECK
        if move.verb != "cbr":
            return FOLD if move.verb == "f" else call
        total, kind = self.to_chips(move.amount), "bet" if "bet" in legal else "raise"
        if kind in legal:
            self._allow_for_straddle(total)
            least, most = hand.legal(player.seat)[kind]
            if not least <= total <= most:
                low, high = self.to_units(least), self.to_units(most)
                raise _illegal(f"The total must be {low if least == most else f'from {low} to {high}'}.")
            return Action(kind, total)
        if not hand.betting.price < total <= player.most:
            raise _illegal(f"p{player.seat} cannot raise to that total, and may only call or fold.")
        if isinstance(hand.betting, FixedLimit) and hand.betting.is_capped:
            raise _illegal(
                f"The betting is capped at a bet and three raises, so p{player.seat} may only call or fold."
            )
        if hand.betting.can_be_raised(player):
            raise _illegal(f"p{player.seat} faces less than a full raise, and may only call or fold.")
        # Sites allow a raise that nobody could answer. It comes straight back, so it is a call.
        return call

    def _allow_for_straddle(self, total: int) -> None:
        """Here a straddle sets the least raise. Many rooms leave it at one big blind."""
        betting = self.hand.betting
        rise = total - betting.price
        is_sized = self.hand.street == "preflop" and self.hand.limit != "fixed-limit"
        if is_sized and self._largest_rise <= rise < betting.full_raise:
            betting.lower_full_raise(rise)
        self._largest_rise = max(self._largest_rise, rise)

    def _can_settle(self) -> bool:
        """Whether the file says enough to pay the pots. If so, hands that were never shown are mucked."""
        hand = self.hand
        if hand.waiting or len(hand.live) == 1:
            return not hand.waiting
        if self._untold:
            return False
        if not hand.boards.are_complete or any(UNKNOWN in board for board in hand.boards.dealt):
            return sum(not player.mucked for player in hand.live) < 2
        unknown = [player for player in hand.live if not player.cards and not player.mucked]
        if self.history.winnings and not self.history.finishing_stacks:
            if any(self.history.winnings[player.seat - 1] for player in unknown):
                return False
        elif unknown and not self.history.has_result:
            # With no result to go by, an unknown hand loses only if it was given its turn and another showed.
            shown = any(move.verb == "sm" and UNKNOWN not in move.cards for move in self.history.moves)
            if not shown or any(player.seat not in self._tabled for player in unknown):
                return False
        for pot in make_pots(hand.players, hand.dead):
            rivals = [player for player in pot.rivals if not player.mucked]
            if len(rivals) > 1 and not any(player.cards for player in rivals):
                return False
        for player in unknown:
            hand.muck(player.seat)
        return True


def _illegal(reason: str) -> Refused:
    return Refused("illegal_action", reason)


def _chips_per_unit(history: PhhHand) -> int:
    """Whole amounts are chips. Any fraction means money, played in cents or finer."""
    amounts = [*history.antes, *history.blinds, history.min_bet, *history.stacks, history.rake]
    amounts += [history.big_bet, history.dead_blind]
    amounts += [move.amount for move in history.moves]
    fractions = [x for x in filter(None, amounts) if x.is_finite() and x % 1]
    if not fractions:
        return 100 if history.rake else 1
    scales = (10**places for places in range(2, MOST_DECIMALS + 1))
    return int(next(scale for scale in scales if not any(x * scale % 1 for x in fractions)))

"""Playing a recorded hand through the rules that live tables use."""

from collections.abc import Iterator
from decimal import Decimal

from table.errors import Refused
from table.games.actions import RUN_TWICE, Action
from table.games.cards import UNKNOWN
from table.games.log import PokerKind
from table.games.poker.engine.betting import CALL, CHECK, FOLD
from table.games.poker.engine.boards import BOARD_KINDS, CARDS_BEFORE, NEXT_STREET
from table.games.poker.engine.forced_bets import Blind
from table.games.poker.engine.hand import PokerHand
from table.games.poker.engine.limits import FixedLimit
from table.games.poker.engine.player import Player
from table.games.poker.engine.pots import make_pots
from table.games.poker.shapes import Terms
from table.games.poker.variants import betting_of, variant_of
from table.histories.recorded.cards import find_cards
from table.histories.recorded.hand import MOST_DECIMALS, NOTHING, Move, Payout, RecordedHand, StatedResult
from table.text import quoted

# Stands in for a stack that the file does not know: far above any amount it may hold.
BOTTOMLESS = 10**30


class Replay:
    """A hand from a file, being played. Seats count from the button's left. `steps()` moves `hand` on."""

    def __init__(self, history: RecordedHand, least_scale: int = 1) -> None:
        self.history = history
        self.scale = max(least_scale, _chips_per_unit(history))
        holes, runouts = find_cards(history)
        players = [
            Player(place + 1, self.to_chips(min(stack, history.cap or stack)), holes[place])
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
        if history.cash_drop or any(history.missed_blinds):
            terms["missed_blinds"] = [self.to_chips(blind) for blind in history.missed_blinds]
            terms["cash_drop"] = self.to_chips(history.cash_drop)
        if history.is_bomb_pot:
            terms["bomb_pot"] = max(antes)
        boards, min_bet = (runouts.first, runouts.second), self.to_chips(history.min_bet)
        blinds = [Blind(place, kind, self.to_chips(amount)) for place, kind, amount in history.blinds]
        self.hand = PokerHand(players, boards, blinds, antes, min_bet, terms)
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

    def stacks(self) -> list[Decimal]:
        """In the file's units, with whatever a cap kept out of play."""
        pairs = zip(self.hand.players, self.history.stacks, strict=True)
        return [
            self.to_units(player.stack + self.to_chips(stack) - player.started) for player, stack in pairs
        ]

    def logged(self, kind: PokerKind) -> list[int]:
        """For each player, the chips in their events of this kind."""
        chips = [0] * len(self.hand.players)
        for _, seat, logged, amount, _ in self.hand.log:
            if logged == kind:
                chips[seat - 1] += amount
        return chips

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
                elif move.verb in ("sm", "muck") or self._is_late_fold(move):
                    self._show_or_muck(move)
                elif not self.hand.waiting and self._is_idle_check(move):
                    self._idle_checked = True
                elif move.verb == "f" and self.history.is_from_site and self._is_idle(move.player):
                    self.hand.concede(move.player)
                    yield
                else:
                    if move.note:
                        self.notes[len(self.hand.log)] = move.note
                    self.hand.apply(move.player, self._action(move))
                    yield
            except Refused as refusal:
                where = f"Line {move.line}" if move.line else f"Action {number}"
                raise Refused("bad_file", f"{where}, {quoted(move.text)}: {refusal}") from None
        if self._can_settle():
            while not self.hand.over:
                self.hand.advance()
                yield

    def _deal_board(self, move: Move) -> Iterator[None]:
        hand = self.hand
        while not self._untold:
            if hand.waiting:
                raise _illegal(f"{self.history.who(hand.waiting[0])} has yet to act.")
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

    def _show_or_muck(self, move: Move) -> None:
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

    def _is_late_fold(self, move: Move) -> bool:
        """GGPoker writes a fold for a hand that is given up at the showdown."""
        is_showdown = self.hand.boards.are_complete and not self.hand.waiting
        return move.verb == "f" and self.history.is_from_site and is_showdown

    def _is_idle_check(self, move: Move) -> bool:
        """Sites ask one of a player whose opponents are all all-in, and PHH of everyone in a bomb pot."""
        if self.history.is_bomb_pot and not self.hand.board:
            return move.verb == "cc"
        return self._is_idle(move.player) and move.verb == "cc" and not self._idle_checked

    def _is_idle(self, seat: int) -> bool:
        """Whether the player has nothing to call, and their opponents are all all-in."""
        with_chips = [player.seat for player in self.hand.live if player.stack]
        return with_chips == [seat] and len(self.hand.live) > 1 and not self.hand.waiting

    def _action(self, move: Move) -> Action:
        hand = self.hand
        player, legal = hand.players[move.player - 1], hand.legal(move.player)
        if not legal:
            raise _illegal(self._why_not_to_act(player))
        call = CALL if "call" in legal else CHECK
        if move.verb != "cbr":
            return FOLD if move.verb == "f" else call
        total, kind = self.to_chips(move.amount), "bet" if "bet" in legal else "raise"
        if self._follows_short_all_in(player, total):
            hand.betting.allow_raise(total)
            return Action("raise", total)
        if kind in legal:
            self._allow_for_straddle(total)
            least, most = hand.legal(player.seat)[kind]
            if not least <= total <= most:
                low, high = self.to_units(least), self.to_units(most)
                raise _illegal(f"The total must be {low if least == most else f'from {low} to {high}'}.")
            return Action(kind, total)
        who = self.history.who(player.seat)
        if not hand.betting.price < total <= player.most:
            raise _illegal(f"{who} cannot raise to that total, and may only call or fold.")
        if isinstance(hand.betting, FixedLimit) and hand.betting.is_capped:
            raise _illegal(
                f"The betting is capped at a bet and three raises, so {who} may only call or fold."
            )
        if hand.betting.can_be_raised(player):
            raise _illegal(f"{who} faces less than a full raise, and may only call or fold.")
        # Sites allow a raise that nobody could answer. It comes straight back, so it is a call.
        return call

    def _why_not_to_act(self, player: Player) -> str:
        who = self.history.who
        if player.folded or not player.stack:
            return f"{who(player.seat)} {'has folded' if player.folded else 'is already all-in'}."
        return (
            f"It is {who(self.hand.waiting[0])}'s turn."
            if self.hand.waiting
            else "This betting round is over."
        )

    def _follows_short_all_in(self, player: Player, total: int) -> bool:
        """Sites differ on who may raise after one, and by how much. Their word is taken for it."""
        betting = self.hand.betting
        if not (self.history.is_from_site and betting.price < total <= player.most):
            return False
        return betting.can_be_raised(player) and any(
            rival.bet and not rival.stack for rival in self.hand.live
        )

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
        if self._untold or not hand.boards.are_complete:
            return False
        is_unopposed = sum(not player.mucked for player in hand.live) < 2
        if any(UNKNOWN in board for board in hand.boards.dealt) or (
            is_unopposed and self.history.is_from_site
        ):
            return is_unopposed
        unknown = [player for player in hand.live if not player.cards and not player.mucked]
        result = self.history.result
        if result.winnings and (isinstance(result, Payout) or not result.finishing_stacks):
            if any(result.winnings[player.seat - 1] for player in unknown):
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


def _chips_per_unit(history: RecordedHand) -> int:
    """Whole amounts are chips. A site's currency or any fraction means money, played in cents or finer."""
    rake = isinstance(history.result, StatedResult) and history.result.rake
    amounts = [*history.stacks, *history.antes, *history.missed_blinds, history.min_bet, history.big_bet]
    amounts += [history.dead_blind, history.cash_drop, history.cap or NOTHING, rake or NOTHING]
    amounts += [blind.amount for blind in history.blinds] + [move.amount for move in history.moves]
    if isinstance(history.result, Payout):
        amounts += history.result.winnings + history.result.fees + history.result.side_deals
    fractions = [x for x in filter(None, amounts) if x.is_finite() and x % 1]
    if not fractions:
        return 100 if rake or (history.is_from_site and history.occasion.currency) else 1
    scales = (10**places for places in range(2, MOST_DECIMALS + 1))
    return int(next(scale for scale in scales if not any(x * scale % 1 for x in fractions)))

"""Four hands that teach hold'em to someone who has never played cards.

Each step fits three lines of 78 and five of 46. None says where things are, since a small window has no felt.
The coach faults none of the moves that are asked for.
"""

from table.games.actions import Action
from table.games.poker.engine.betting import CALL, CHECK, FOLD
from tui.screens.learn.script import LEARNER, Ask, Lesson, Player, Tell

BO, CY = 2, 3

_THE_GOAL = Lesson(
    "The goal",
    [Player(CY, "8h2h", [CALL, CHECK, CHECK, CHECK]), Player(LEARNER, "Qs4h"), Player(BO, "7c3d", [FOLD])],
    "Kd9c4dJs2c",
    [
        Tell(
            "Welcome to hold'em, the best-known kind of poker. You are playing against Bo and Cy. "
            "The number by each name is that player's *chips*: points to play with, not money."
        ),
        Tell(
            "Everyone gets two cards that nobody else sees. Yours are {Qs} {4h}, a queen and a four. "
            "From low to high, cards run from 2 to 10, then J (jack), Q (queen), K (king) and A (ace)."
        ),
        Tell(
            "Chips that are put in make up the *pot*. The goal is to win it: have the best cards at the end, "
            "or get everyone else to give up. One contest for a pot is called a *hand*."
        ),
        Ask(
            "Players take turns. Bo gave up. You and Cy have each put in 10 (you will soon see why), "
            "so you owe nothing and can *check*: stay in for free.",
            "check",
        ),
        Ask(
            "These three cards, {Kd} {9c} {4d}, are the *flop*. Everyone shares them. Its {4d} and your {4h} "
            "make a *pair*, though a low one. Cy checked, and you can too.",
            "check",
        ),
        Ask(
            "The fourth shared card is the *turn*. Each time that cards come, the players all act again. "
            "Each such round is a *street*. Check once more.",
            "check",
        ),
        Ask(
            "The fifth and last is the *river*. So a hand has four streets: *pre-flop* (before the flop), "
            "flop, turn and river. Check, to see who wins.",
            "check",
        ),
        Tell(
            "The *showdown*: cards are turned up. Of your two and the five shared, only your *best five* "
            "count: {4h} {4d} {Kd} {Qs} {Js}. Your pair of fours beats Cy's pair of twos, "
            "so the pot is yours.",
            to="end",
        ),
        Tell(
            "Rarer is better. From the weakest: high card, pair, two pair, three of a kind, straight, flush, "
            "full house, four of a kind, straight flush. No need to learn them now: *?* shows them all."
        ),
    ],
)

_BLINDS = Lesson(
    "The blinds",
    [Player(LEARNER, "7c2d"), Player(BO, "Th4s", [FOLD]), Player(CY, "AcKc", [Action("raise", 40)])],
    "Qs9d5h3cJs",
    [
        Tell(
            "A new hand, with 500 chips each again. So that there is something to win, two players must put "
            "chips in before the deal: the *small blind* (SB, you, 5) and the *big blind* (BB, Bo, 10)."
        ),
        Tell(
            "So staying in would cost you 5 more, for a chance at the 15 in the pot. That is the *price*, "
            "and *need 25%* sums it up: paying is worth it if you would win at least 25 times in 100."
        ),
        Tell(
            "The D by Cy is the *button*. The next two players pay the blinds. "
            "It moves on one seat after every hand, so everyone pays in turn."
        ),
        Ask(
            "Cy has put in 40. To stay in you must match that, but {7c} {2d} is about the worst start there "
            "is. So *fold*: give up this hand, and pay no more.",
            "fold",
            instead={
                "call": "You could pay to stay in, but cards this low would lose most of the time.",
                "raise": "That would be a *bluff*: acting strong with weak cards. Let these go instead.",
                "all_in": "Brave! But that risks all your chips on very weak cards.",
            },
        ),
        Tell(
            "Bo folded too, so Cy wins the pot without showing any cards. It cost you only your small blind. "
            "Good players fold most of their hands before the flop.",
            to="end",
        ),
    ],
)

_BETTING = Lesson(
    "Raise, call, bet",
    [
        Player(BO, "8c3s", [FOLD]),
        Player(CY, "Td9s", [CALL, Action("bet", 10), CHECK, FOLD]),
        Player(LEARNER, "Ah6h"),
    ],
    "Kh9h2cQh4d",
    [
        Ask(
            "Now you have the button, and an ace is worth playing. So *raise*: put in more than the big "
            "blind's 10. The others must then match you, or fold.",
            "raise",
            usual=25,
            most=30,
        ),
        Tell(
            "Cy stayed in. The symbol on a card is its *suit*. Five of one suit make a *flush*, which is "
            "strong. You have four hearts, {Ah} {6h} {Kh} {9h}. Being one card short is called a *draw*.",
            to="flop",
        ),
        Ask(
            "Cy bet 10. Nine unseen hearts make your flush: your *outs*. One comes next 19% of the time, "
            "which is more than you need at this price. So *call*: match the bet.",
            "call",
        ),
        Ask(
            "A heart! You have a flush, and want a bigger pot. Cy checked, so you can *bet*: be the first to "
            "put chips in on this street. Cy must then match them or fold.",
            "bet",
            usual=60,
            least=50,
            most=100,
            instead={"check": "Checking is safe, but with cards this good you want Cy to pay to stay in."},
        ),
        Tell(
            "Cy folded, so you win with no showdown, and your bet comes back to you. Cy never saw your "
            "cards, so the same bet could have won with nothing. That is a *bluff*.",
            to="end",
        ),
    ],
)

_RAISING = Lesson(
    "All-in",
    [
        Player(CY, "Jh5c", [FOLD]),
        Player(LEARNER, "AsAd"),
        Player(BO, "KcKh", [Action("raise", 30), Action("raise", 280), CALL]),
    ],
    "9d9s4cAh2c",
    [
        Ask(
            "Two aces, the best start there is! Bo has made it 30 to stay in. You can raise "
            "a raise, so that Bo must pay still more or fold.",
            "raise",
            usual=90,
            most=150,
            instead={"call": "Calling is allowed, but with the best cards you want a bigger pot."},
        ),
        Ask(
            "Bo raised again, to 280, and your aces are still the best start. Go *all-in*: bet every chip "
            "you have. You can never lose more than that.",
            "all_in",
            instead={
                "fold": "It is a lot of chips, but no two cards are ahead of two aces.",
                "call": "Calling is allowed, but your aces are ahead now, so get all the chips in.",
                "raise": "That is not quite everything. In the raise box, choose all-in.",
            },
        ),
        Tell(
            "Bo called. With no chips left to bet, the cards were simply dealt. Your best five, "
            "{As} {Ad} {Ah} {9d} {9s}, are a *full house*: three of a kind and a pair. "
            "It beats Bo's two pair.",
            to="end",
        ),
        Tell(
            "That is the whole game. If nobody has bet, *check* or *bet*. If somebody has, *fold*, *call* or "
            "*raise*. At any table, *?* has the rules and the words."
        ),
        Tell(
            "Against *bots* (computer players), *i* gives a hint, and *Space* skips the wait after you fold. "
            "When you leave a table, *g* grades your moves and explains any errors. Ready for a game?"
        ),
    ],
)

LESSONS = (_THE_GOAL, _BLINDS, _BETTING, _RAISING)

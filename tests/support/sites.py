"""Hands in the sites' text, written for these tests. Each has one thing that the sites do and we do not."""


def hand(
    play, *, about="Hold'em No Limit ($0.50/$1 USD)", site="PokerStars Hand #", number=1, button=3, **more
):
    """Ann, Bo and Cy have $100 each, unless `seats` says otherwise. Semicolons part the lines of play."""
    seats = more.get("seats", ["Ann ($100 in chips)", "Bo ($100 in chips)", "Cy ($100 in chips)"])
    lines = [
        f"{site}{number}: {about} - {more.get('date', '2026/03/01 20:00:00 ET')}",
        f"Table 'Vega II' 6-max Seat #{button} is the button",
        *(f"Seat {seat}: {words}" for seat, words in enumerate(seats, start=1) if words),
        *(line.strip() for line in play.split(";")),
    ]
    return "\n".join(lines) + "\n\n\n"


BLINDS = "Ann: posts small blind $0.50; Bo: posts big blind $1"
DEALT = "*** HOLE CARDS ***; Dealt to Cy [As Ad]"
STEAL = f"""{BLINDS}; {DEALT}; Cy: raises $2 to $3; Ann: folds; Bo: folds; Uncalled bet ($2) returned to Cy;
    Cy collected $2.50 from pot; *** SUMMARY ***; Total pot $2.50 | Rake $0;
    Seat 3: Cy (button) collected ($2.50)"""
ALL_IN = f"{BLINDS}; {DEALT}; Cy: raises $99 to $100 and is all-in; Ann: folds; Bo: calls $99 and is all-in"
BOARD = "*** FLOP *** [2c 7d 9h]; *** TURN *** [2c 7d 9h] [Js]; *** RIVER *** [2c 7d 9h Js] [3s]"
SHOWN = "Bo: shows [Kd Kc] (a pair of Kings); Cy: shows [As Ad] (a pair of Aces)"
RAKED = f"""{ALL_IN}; {BOARD}; *** SHOW DOWN ***; {SHOWN}; Cy collected $197.50 from pot; *** SUMMARY ***;
    Total pot $200.50 | Rake $3; Seat 3: Cy (button) showed [As Ad] and won ($197.50)"""
CASHED_OUT = f"""{ALL_IN}; {BOARD}; *** SHOW DOWN ***; {SHOWN};
    Cy cashed out the hand for $160.10 | Cash Out Fee $1.62; *** SUMMARY ***; Total pot $200.50 | Rake $3"""
RUN_TWICE = f"""{ALL_IN}; {SHOWN}; {BOARD.replace("*** FLOP", "*** FIRST FLOP")};
    *** SECOND FLOP *** [Ks 4d 5h]; *** SECOND TURN *** [Ks 4d 5h] [8s];
    *** SECOND RIVER *** [Ks 4d 5h 8s] [Qs];
    Cy collected $98.25 from pot; Bo collected $98.25 from pot; *** SUMMARY ***;
    Total pot $200.50 | Rake $3 | Jackpot $1 | Bingo $0"""
RETURNING = f"""{BLINDS}; Cy: posts small & big blinds $1.50; {DEALT}; Cy: checks; Ann: folds; Bo: checks;
    *** FLOP *** [2c 7d 9h]; Bo: checks; Cy: bets $2; Bo: folds; Uncalled bet ($2) returned to Cy;
    Cy collected $2.85 from pot; *** SUMMARY ***; Total pot $3 | Rake $0.15"""
TOURNAMENT = hand(
    f"""Ann: posts the ante 10; Bo: posts the ante 10; Cy: posts the ante 10; Ann: posts small blind 50;
    Bo: posts big blind 30 and is all-in; {DEALT}; Cy: calls 100; Ann: folds;
    Uncalled bet (50) returned to Cy;
    {BOARD}; *** SHOW DOWN ***; Cy: shows [As Ad]; Cy collected 40 from side pot; Bo: mucks hand;
    Cy collected 120 from main pot; *** SUMMARY ***; Total pot 160 Main pot 120. Side pot 40. | Rake 0;
    Seat 2: Bo (big blind) mucked [Kd Kc]""",
    about="Tournament #77, $1+$0.10 USD Hold'em No Limit - Level IV (50/100)",
    number=5,
    seats=["Ann (1,500 in chips) is sitting out", "Bo (40 in chips, $1 bounty)", "Cy (2000 in chips)"],
)
HANDS = [
    hand(STEAL),
    hand(RAKED, number=2) + hand(CASHED_OUT, number=3),
    hand(RUN_TWICE, site="Poker Hand #HD", number=4),
    hand(RETURNING, about="Hold'em Pot Limit ($0.50/$1 - $20 Cap - USD)", number=6),
    TOURNAMENT,
]

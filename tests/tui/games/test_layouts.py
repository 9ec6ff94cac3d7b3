"""At every size, nothing on a table covers anything else or runs off it."""

from itertools import combinations, product

import pytest

from tui.felt.cards import HUGE, LARGE, SMALL, TINY
from tui.felt.scale import scale_for
from tui.games.blackjack.layout import arrange
from tui.games.poker.hud.lines import free_lines
from tui.games.poker.layout import lying_layout
from tui.games.poker.upright import upright_layout

LYING = list(product([78, 80, 88, 98, 104, 135, 136, 154, 354], [18, 21, 27, 28, 31, 34, 39, 44, 49, 144]))
UPRIGHT = list(product([44, 45, 48, 60, 77], [21, 23, 28, 30, 33, 60]))


def cells(x, y, width, height=1):
    return set(product(range(x, x + width), range(y, y + height)))


def of_cards(row):
    return cells(row.x, row.y, row.width, row.size.height)


def poker_layout(width, height, players, cards=2):
    seats, scale = range(players), scale_for(width, height)
    return (
        lying_layout(width, height, scale, seats, cards)
        if scale
        else upright_layout(width, height, seats, cards)
    )


def clashes(things, width, height):
    outside = [
        name
        for name, taken in things.items()
        if not all(0 <= x < width and 0 <= y < height for x, y in taken)
    ]
    return outside + [(a, b) for a, b in combinations(things, 2) if things[a] & things[b]]


@pytest.mark.parametrize("players", range(2, 10))
@pytest.mark.parametrize("showdown", [False, True])
@pytest.mark.parametrize("cards", [2, 4])
def test_poker(players, showdown, cards):
    for width, height in LYING + UPRIGHT:
        if not (layout := poker_layout(width, height, players, cards)):
            assert height < 28
            continue
        things = {"pot": cells(layout.pot.x - 6, layout.pot.y, 12)}
        things["boards"] = set().union(*map(of_cards, [layout.board, *layout.boards(2)]))
        things |= {
            "hand": cells(*layout.aids[0]),
            "odds": cells(*layout.aids[1]),
            "outs": cells(*layout.aids[2]) if layout.aids[2:] else set(),
            "clock": cells(*layout.clock),
        }
        for seat, place in layout.places.items():
            things[f"plate {seat}"] = cells(*place.plate, 2)
            things[f"cards {seat}"] = of_cards(place.shown if showdown else place.held)
            if not showdown:
                things[f"bet {seat}"] = cells(place.bet.x - 8 * (place.align + 1) // 2, place.bet.y, 8)
        for seat, lines in ({} if showdown else free_lines(layout, (width, height), own_seat=0)).items():
            assert lines or (cards == 4 and width < 48), (width, height, seat)
            things |= {f"HUD {seat} {line.y}": cells(*line) for line in lines}
        assert clashes(things, width, height) == [], (width, height)


def test_cards_that_are_shown_grow_and_so_does_the_table():
    for width, height in [*LYING, (48, 33)]:
        layout = poker_layout(width, height, 6)
        assert all(place.shown.size > place.held.size for place in list(layout.places.values())[1:])
    # The stages of windows of 80x24, 140x45 and 200x55.
    layouts = [poker_layout(*size, 6) for size in ((80, 18), (104, 39), (154, 49))]
    assert [layout.board.size for layout in layouts] == [SMALL, LARGE, HUGE]
    assert [layout.places[1].plate.width for layout in layouts] == [17, 23, 31]


@pytest.mark.parametrize("players", range(1, 6))
@pytest.mark.parametrize("hands", range(1, 5))
def test_blackjack(players, hands):
    for width, height in LYING + UPRIGHT:
        if not (layout := arrange(width, height, range(players), mine=0)):
            assert height < 28
            continue
        cards, size = layout.dealer_cards(5)
        things = {"dealer": {cell for card in cards for cell in cells(*card, *size)}}
        things |= {"shoe": cells(layout.shoe.x, layout.shoe.y - 1, 8, 4)}
        for seat, column in layout.columns.items():
            things[f"plate {seat}"] = cells(
                column.middle - min(column.width, 25) // 2, column.plate, min(column.width, 25), 2
            )
            held = [{"cards": ["8c"] * 3, "done": place > 0} for place in range(1 if seat else hands)]
            for place, fan in enumerate(column.fans(held)):
                label = cells(fan.label.x - 5, fan.label.y, 11)
                things[f"hand {seat} {place}"] = label.union(*(cells(*card, *fan.size) for card in fan.cards))
        assert clashes(things, width, height) == [], (width, height)


@pytest.mark.parametrize(("size", "rows"), [((80, 18), 1), ((48, 30), 2), ((104, 39), 1)])
def test_four_split_hands_stand_side_by_side(size, rows):
    fans = arrange(*size, [0], mine=0).columns[0].fans([{"cards": ["8c", "3d"], "done": False}] * 4)
    assert len({fan.label.y for fan in fans}) == rows and fans[0].size > TINY

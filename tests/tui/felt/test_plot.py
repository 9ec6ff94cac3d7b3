from tui.felt.plot import plot


def test_the_plot_joins_its_points_and_labels_its_range():
    rows = plot([[0, 0], [2, 20], [4, -20]], 5, 5, "*")
    assert ["".join(char for char, _ in row.cells) for row in rows] == [
        "  *  ",
        " **  ",
        "*··*·",
        "    *",
        "    *",
    ]
    assert [row.label for row in rows] == ["+20", "", "0", "", "-20"]

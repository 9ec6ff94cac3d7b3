from tui.felt.canvas import fit, wrap


def test_text_is_cut_by_its_width_on_screen():
    assert [fit("김민수 abc", width) for width in (0, 1, 4, 5, 9, 10)] == [
        "",
        "…",
        "김…",
        "김민…",
        "김민수 a…",
        "김민수 abc",
    ]


def test_a_word_wider_than_the_line_is_broken():
    assert wrap("a 김민수김민수 bb", 5) == ["a", "김민", "수김", "민수", "bb"]

"""A burst of keys has the effects that the same keys would have one by one."""

from textual import events

from tests.support.screens import last_event, viewing


async def test_editing_keys_keep_their_place_among_letters(heads_up):
    async with viewing(heads_up, "Ann") as ann:
        await ann.send("/fold\x15cx\x7fall\x1b[Hi \r/fair\rc")
        assert [remark["text"] for remark in heads_up.snapshot["chat"]] == ["i call", "fair"]
        assert last_event(heads_up) == (1, "call", 5)


async def test_a_key_that_closes_a_page_does_nothing_else(heads_up):
    async with viewing(heads_up, "Ann") as ann:
        await ann.send("?fc")
        assert last_event(heads_up) == (1, "call", 5)


async def test_keys_still_act_after_the_window_has_been_behind_another(heads_up):
    async with viewing(heads_up, "Ann") as ann:
        ann.app.post_message(events.AppBlur())
        await ann.send("m\x1b[27uc")
        assert last_event(heads_up) == (1, "call", 5)


async def test_the_rest_of_a_filter_does_not_fold_when_the_turn_closes_the_history(heads_up, clock):
    async with viewing(heads_up, "Bo") as bo:
        await bo.send("vh/\tJe")
        heads_up.act("Ann", "raise", 30)
        await bo.settle()
        await bo.send("ff")
        assert "YOUR TURN" in await bo.text() and heads_up.to_act == ["Bo"]


async def test_a_paste_reaches_the_chat_as_one_plain_line(heads_up):
    async with viewing(heads_up, "Ann") as ann:
        await ann.send("/\x1b[200~one\r\ntwo \x1b[31m\x1b[201~\r")
        assert heads_up.snapshot["chat"][0]["text"] == "one two [31m"


async def test_a_flood_of_keys_is_cut_short_and_the_next_key_is_heard(heads_up, monkeypatch):
    monkeypatch.setattr("tui.keyboard.order.MOST_WAITING", 10)
    async with viewing(heads_up, "Ann") as ann:
        await ann.send("z" * 100 + "f")
        assert "Too many keys" in await ann.text() and heads_up.to_act == ["Ann"]
        await ann.send("c")
        assert last_event(heads_up) == (1, "call", 5)

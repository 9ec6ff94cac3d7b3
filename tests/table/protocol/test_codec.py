import pytest
from hypothesis import given
from hypothesis import strategies as st

from table.errors import Refused
from table.protocol.codec import REQUESTS, decode, read_request, write_request
from table.protocol.requests import BuyRequest, Sender


@pytest.mark.parametrize(
    ("frames", "code"),
    [
        ([b""], "malformed"),
        ([b"\xc1"], "malformed"),
        ([b"\x91" * 5000], "malformed"),
        ([b"\x80", b"\x80"], "malformed"),
        ([b"\x81\xa2op\xa3\xed\xa0\x80"], "malformed"),
        ([b"\xdd\xff\xff\xff\xff"], "malformed"),
        ([b"\x81\x90\x01"], "malformed"),
        ([b"\x80junk"], "malformed"),
        ([b"\x81\xa2op\x90"], "unknown_op"),
        ([b"\x80" * 20_000], "too_large"),
    ],
)
def test_junk_is_refused(night, frames, code):
    assert decode(night.dealer.answer(frames, 0))["code"] == code


@given(st.binary(max_size=300))
def test_any_bytes_are_read_or_refused(frame):
    try:
        assert read_request([frame])[0].op in REQUESTS
    except Refused as refused:
        assert refused.code in ("malformed", "unknown_op", "bad_field", "bad_version")


@pytest.mark.parametrize("amount", [2**64, -(2**63) - 1])
def test_a_number_too_large_to_send_is_refused(amount):
    with pytest.raises(Refused, match="too large"):
        write_request(BuyRequest("main", amount), Sender())

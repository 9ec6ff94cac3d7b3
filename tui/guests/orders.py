"""The message that starts a gateway. It stands apart so that the dealer need not load asyncssh."""

from typing import NotRequired, TypedDict


class GatewayOrders(TypedDict):
    """What the dealer tells the gateway's process."""

    # The listening socket.
    fd: int
    address: tuple[str, int, bool]
    # Whether only this machine can connect.
    local: bool
    # Files of public keys.
    authorized_keys: NotRequired[str | None]
    host_keys: NotRequired[str | None]

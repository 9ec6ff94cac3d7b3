"""The message that starts a gateway. It stands apart so that the dealer need not load either door."""

from typing import NotRequired, TypedDict


class SshOrders(TypedDict):
    """For the SSH door."""

    # The listening socket.
    fd: int
    address: tuple[str, int, bool]
    # Whether only this machine can connect.
    local: bool
    # Files of public keys.
    authorized_keys: NotRequired[str | None]
    host_keys: NotRequired[str | None]


class WebOrders(TypedDict):
    """For the web door."""

    fd: int
    # The page's address, which ends with a slash.
    url: str
    # Whether the host gave that address, as they do for a proxy or a tunnel.
    is_named: bool
    # What the host should know about who can connect, and who can listen in.
    warning: str
    # PEM files.
    cert: str | None
    key: str | None


class GatewayOrders(TypedDict):
    """What the dealer tells the gateway's process. A door that is None stays shut."""

    ssh: SshOrders | None
    web: WebOrders | None

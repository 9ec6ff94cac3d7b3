"""From the host's options to the door's orders. It runs in the dealer, so that a mistake stops `serve`."""

import ipaddress
import socket
import ssl
from contextlib import suppress
from pathlib import Path
from typing import NoReturn

import ifaddr
from cryptography import x509
from yarl import URL

from table.errors import Refused
from table.server.config import WebOptions
from tui.guests.orders import WebOrders
from tui.guests.port import Port

_PLAIN_HTTP = (
    "Warning: this is plain HTTP, so anyone on the way can read the cards and the invitation.\n"
    "Beyond a network that you trust, give --web-cert, or use a tunnel and its https --web-url."
)
# Homes and offices first. Docker and many VPNs take addresses in the last of the private ranges.
_LIKELIEST_NETWORKS = tuple(map(ipaddress.ip_network, ("192.168.0.0/16", "10.0.0.0/8", "172.16.0.0/12")))


def web_orders(options: WebOptions, port: Port) -> WebOrders:
    if options.key and not options.cert:
        raise Refused("bad_option", "A key needs its certificate. Give --web-cert too.")
    if options.cert:
        tls_context(options.cert, options.key)
    url = _read_url(options.url) if options.url else _own_url(port, options.cert)
    warning = ""
    if not (options.cert or port.ip.is_loopback) or (url.scheme == "http" and not _is_loopback(url.host)):
        warning = _PLAIN_HTTP
    elif port.ip.is_loopback and not options.url:
        warning = f"Only this machine can open it. To open it up: --web 0.0.0.0:{port.number}"
    return WebOrders(
        fd=port.socket.fileno(),
        url=str(url),
        is_named=bool(options.url),
        warning=warning,
        cert=options.cert,
        key=options.key,
    )


def tls_context(cert: str, key: str | None) -> ssl.SSLContext:
    """With no `key`, it is in the certificate's file."""

    def refuse_passphrase() -> NoReturn:
        raise Refused("bad_file", f"{Path(key or cert).name} has a passphrase. Give a key that has none.")

    context = ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
    files = " and ".join(filter(None, (cert, key)))
    try:
        context.load_cert_chain(cert, key, password=refuse_passphrase)
    except ssl.SSLError as error:
        if error.reason == "KEY_VALUES_MISMATCH":
            raise Refused("bad_file", f"{files}: that key belongs to another certificate.") from None
        hint = "" if key else " If the key has its own file, give --web-key."
        raise Refused("bad_file", f"{files}: expected a certificate and its key, in PEM.{hint}") from None
    except OSError as error:
        raise Refused("bad_file", f"Cannot read {files}: {error.strerror}.") from None
    return context


def _read_url(written: str) -> URL:
    # yarl raises IndexError for some misplaced brackets.
    with suppress(ValueError, IndexError):
        url = URL(typed := written.strip())
        is_bare = typed.isprintable() and not (
            url.user or url.query_string or url.fragment or set(" {}") & {*typed}
        )
        # Some mistakes in a host or a port show only when the address is written out and read again.
        url = URL(str(url.with_path(f"{url.path.rstrip('/')}/")))
        if url.scheme in ("http", "https") and url.host and url.port and is_bare and " " not in str(url):
            return url
    raise Refused(
        "bad_option", "Give the whole address that friends open, such as https://cards.example.com."
    )


def _own_url(port: Port, cert: str | None) -> URL:
    host = port.host
    if port.ip.is_unspecified:
        host = (cert and _name_in(cert)) or _address_on_network()
    return URL.build(scheme="https" if cert else "http", host=host, port=port.number, path="/")


def _name_in(cert: str) -> str | None:
    """A browser accepts the certificate under no other name."""
    with suppress(x509.ExtensionNotFound):
        extensions = x509.load_pem_x509_certificate(Path(cert).read_bytes()).extensions
        names = extensions.get_extension_for_class(x509.SubjectAlternativeName).value
        return next((name for name in names.get_values_for_type(x509.DNSName) if "*" not in name), None)
    return None


def _address_on_network() -> str:
    """A phone seldom knows this machine by its name."""
    own = [
        ipaddress.ip_address(str(ip.ip)) for each in ifaddr.get_adapters() for ip in each.ips if ip.is_IPv4
    ]
    likely = [ip for ip in own if ip.is_global] + [
        ip for net in _LIKELIEST_NETWORKS for ip in own if ip in net
    ]
    return str(likely[0]) if likely else socket.gethostname()


def _is_loopback(host: str | None) -> bool:
    with suppress(ValueError):
        return ipaddress.ip_address(host or "").is_loopback
    return host == "localhost"

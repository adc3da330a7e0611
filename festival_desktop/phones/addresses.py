"""Choosing the one address to listen on."""

import os
import re
import socket
from ipaddress import IPv4Address, IPv4Network

import ifaddr

from festival_desktop.engine.language import tr
from festival_desktop.storage.files import system_cause

USUAL_PORT = 8642
_PRIVATE = tuple(map(IPv4Network, ("192.168.0.0/16", "10.0.0.0/8", "172.16.0.0/12", "169.254.0.0/16")))
"""The likeliest for a home network first."""
_VIRTUAL = re.compile(
    r"^(br-|bridge|cni|docker|ham|lx[cd]|podman|ppp|tap|u?tun|vbox|veth|virbr|vmnet|wg|zt)"
    r"|hyper-v|tailscale|tunnel|virtual|vmware|vpn|wintun|wireguard|wsl|zerotier",
    re.IGNORECASE,
)


def home_addresses() -> dict[str, str]:
    """This computer's private addresses, each with its adapter's name. Wi-Fi and wired ones come first."""
    found = [
        (bool(_VIRTUAL.search(adapter.nice_name)), rank, each.ip, adapter.nice_name)
        for adapter in ifaddr.get_adapters()
        for each in adapter.ips
        for rank, network in enumerate(_PRIVATE)
        if isinstance(each.ip, str) and IPv4Address(each.ip) in network
    ]
    return {address: name for _, _, address, name in sorted(found)}


def listen(address: str = "", port: int | None = None) -> socket.socket:
    """With no port it is the usual one, or if that is taken, any. Raises `ValueError` with the cause."""
    if not (address := address or next(iter(home_addresses()), "")):
        raise ValueError(tr("This computer is not on a home network. Connect it to the Wi-Fi, and try again."))
    if not _is_private(address):
        raise ValueError(tr("“{address}” is not a private address, such as 192.168.1.20.", address=address[:60]))
    try:
        return socket.create_server((address, USUAL_PORT if port is None else port))
    except OSError as error:
        if port is None:
            return listen(address, 0)
        cause = system_cause(OSError(error.errno, os.strerror(error.errno or 0)))
        place = f"{address}:{port}"
        raise ValueError(tr("Phones cannot be let in at {address}: {cause}.", address=place, cause=cause)) from error


def _is_private(address: str) -> bool:
    try:
        parsed = IPv4Address(address)
    except ValueError:
        return False
    return parsed.is_loopback or any(parsed in network for network in _PRIVATE)

import pytest
from starlette.requests import HTTPConnection

from omahakit.web import addresses
from omahakit.web.settings import ServerSettings


def test_the_home_network_comes_before_containers_and_tunnels():
    interfaces = [
        ("lo", "127.0.0.1"),
        ("docker0", "172.17.0.1"),
        ("VirtualBox Host-Only Ethernet Adapter", "192.168.56.1"),
        ("eth1", "169.254.3.4"),
        ("eth0", "10.0.0.7"),
        ("wlan0", "192.168.1.20"),
    ]
    ranked = ["192.168.1.20", "10.0.0.7", "192.168.56.1", "172.17.0.1"]
    assert addresses.rank_addresses(interfaces) == ranked


@pytest.mark.parametrize(
    ("listening", "browsed", "shared"),
    [
        ("0.0.0.0", "localhost:8000", "http://192.168.1.20:8000"),
        ("0.0.0.0", "127.0.0.1:8000", "http://192.168.1.20:8000"),
        ("::", "[::1]:8000", "http://192.168.1.20:8000"),
        ("0.0.0.0", "laptop.local:8000", "http://laptop.local:8000"),
        ("127.0.0.1", "localhost:8000", "http://localhost:8000"),
        ("127.0.0.1", "x" * 5000, "http://127.0.0.1:8000"),
    ],
    ids=lambda value: value[:24],
)
def test_an_invitation_names_an_address_that_others_reach(monkeypatch, listening, browsed, shared):
    monkeypatch.setattr(addresses, "lan_addresses", lambda: ["192.168.1.20"])
    scope = {"type": "http", "scheme": "http", "headers": [(b"host", browsed.encode())]}
    assert addresses.shared_origin(HTTPConnection(scope), ServerSettings(host=listening)) == shared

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


@pytest.mark.parametrize(
    ("reach", "hosts"),
    {
        "computer": "localhost:8000 127.0.0.1 127.8.0.1 [::1] app.localhost",
        "network": "192.168.1.20 10.0.0.7 172.16.0.2 100.64.0.9 169.254.3.4 [fd00::1] [fe80::1] "
        "laptop laptop.local laptop.local. nas.home.arpa pc.fritz.box",
        "internet": "poker.example.org localhost.example.org 127.example.org 172.32.0.1 [2600::1]",
    }.items(),
)
def test_an_address_tells_who_can_open_it(reach, hosts):
    assert {addresses.reach(f"http://{host}") for host in hosts.split()} == {reach}

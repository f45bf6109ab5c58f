"""The address that goes in the QR code."""

import pytest

from parlour.web.server import network, routing

LINUX = """\
Iface\tDestination\tGateway \tFlags\tRefCnt\tUse\tMetric\tMask\t\tMTU\tWindow\tIRTT
wlan0\t00000000\t0100000A\t0003\t0\t0\t600\t00000000\t0\t0\t0
tun0\t00000000\t0100080A\t0003\t0\t0\t0\t00000080\t0\t0\t0
eth0\t00000000\t0101000A\t0003\t0\t0\t100\t00000000\t0\t0\t0
waydroid0\t00F0A8C0\t00000000\t0001\t0\t0\t0\t00FFFFFF\t0\t0\t0
"""
MACOS = """\
Destination        Gateway            Flags               Netif Expire
default            10.0.0.1           UGScg                 en0
default            link#22            UCSIg           bridge100      !
10/24              link#11            UCS                   en0      !
"""
WINDOWS = """\
     Netzwerkziel    Netzwerkmaske          Gateway    Schnittstelle Metrik\r
          0.0.0.0          0.0.0.0   Auf Verbindung      172.20.0.4    281\r
          0.0.0.0          0.0.0.0         10.0.0.1         10.0.0.7     35\r
        127.0.0.0        255.0.0.0   Auf Verbindung        127.0.0.1    331\r
Ständige Routen:\r
          0.0.0.0          0.0.0.0         10.0.0.1       1\r
"""
UNUSABLE = [("lo", "127.0.0.1"), ("eth1", "169.254.3.3")]


def test_each_systems_table_gives_its_default_routes_in_order():
    assert routing.of_linux(LINUX) == ["eth0", "wlan0"]
    assert routing.of_bsd(MACOS) == ["en0", "bridge100"]
    assert routing.of_windows(WINDOWS) == ["10.0.0.7", "172.20.0.4"]


@pytest.mark.parametrize(
    ("wifi", "other", "routes"),
    [
        ("en0", "bridge100", ["en0", "bridge100"]),
        ("wlan0", "waydroid0", ["wlan0"]),
        ("wlan0", "unheard-of0", ["wlan0"]),
        ("Hyper-V Virtual Ethernet Adapter", "Realtek", ["10.0.0.7"]),
        ("en0", "utun4", ["utun4", "en0"]),
        ("wlan0", "docker0", []),
        ("en0", "bridge100", []),
    ],
)
def test_phones_are_sent_to_the_wi_fi(wifi, other, routes):
    adapters = [*UNUSABLE, (other, "192.168.64.1"), (wifi, "10.0.0.7")]
    assert network.best_address(adapters, routes) == "10.0.0.7"


def test_a_machine_on_no_network_has_no_address():
    assert network.best_address(UNUSABLE, ["eth1"]) is None

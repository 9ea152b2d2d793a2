"""The webhook guard, as a pure function. Nothing here connects to anything."""

from ipaddress import ip_address, ip_network

import pytest

from accounts.services.notifications.channels.ssrf import is_allowed_address

NOT_PUBLIC = """
    0.0.0.0 0.1.2.3 10.0.0.1 100.64.0.1 127.0.0.1 127.8.8.8 169.254.169.254 172.16.0.1 192.0.0.8
    192.0.2.1 192.168.1.1 198.18.0.1 224.0.0.1 240.0.0.1 255.255.255.255
    :: ::1 ::127.0.0.1 ::ffff:127.0.0.1 ::ffff:10.0.0.1 64:ff9b::10.0.0.1 64:ff9b:1::1 2001::1
    3fff::1
    2001:db8::1 2002:7f00:1::1 fc00::1 fd00:ec2::254 fe80::1 fe80::1%eth0 fec0::1 ff02::1 ff0e::1
"""


@pytest.mark.parametrize("address", NOT_PUBLIC.split())
def test_private_loopback_link_local_and_special_addresses_are_refused(address):
    assert not is_allowed_address(ip_address(address))


@pytest.mark.parametrize("address", ["1.2.3.4", "172.32.0.1", "2a00::1", "64:ff9b::1.2.3.4"])
def test_public_addresses_are_allowed(address):
    assert is_allowed_address(ip_address(address))


def test_the_operator_can_allow_a_range_and_only_that():
    allowed = [ip_network("10.1.0.0/16"), ip_network("fd00::/64")]
    addresses = ["10.1.2.3", "::ffff:10.1.2.3", "fd00::5", "10.2.0.1", "127.0.0.1"]
    verdicts = [is_allowed_address(ip_address(address), allowed) for address in addresses]
    assert verdicts == [True, True, True, False, False]

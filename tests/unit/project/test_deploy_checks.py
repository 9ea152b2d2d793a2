from ipaddress import ip_network

from dobon_project.checks import check_deployment


def test_the_defaults_do_not_pass_for_a_deployment(settings):
    settings.EMAIL_BACKEND = "django.core.mail.backends.console.EmailBackend"
    assert [warning.id[-1] for warning in check_deployment()] == list("12345")
    settings.TRUSTED_PROXIES, settings.THROTTLE = [ip_network("10.0.0.1")], True
    assert [warning.id[-1] for warning in check_deployment()] == list("125")

from django.contrib import admin
from django.contrib.auth.models import Group
from django.http import HttpRequest, HttpResponse

from dobon_project.core.api.exception_handlers import problem_response
from dobon_project.core.api.problems import Problem
from dobon_project.core.api.throttling import address_of

from . import rate_limits, usernames

admin.site.site_header = admin.site.site_title = "Dobon"
admin.site.unregister(Group)  # an operator may do all that these pages offer


def admin_login(request: HttpRequest) -> HttpResponse:
    """Django's own, under the same limits as the API's."""
    if request.method == "POST":
        try:
            rate_limits.LOGIN.spend(address_of(request))
            rate_limits.LOGIN_TO_ONE_ACCOUNT.spend(
                usernames.folded(request.POST.get("username", ""))
            )
        except Problem as problem:
            return problem_response(problem)
    return admin.site.login(request)

"""Serves the web client: its one HTML page, and the files of the release that the page names."""

import mimetypes

from django.conf import settings
from django.http import Http404, HttpRequest, HttpResponse
from django.views.decorators.cache import cache_control
from django.views.decorators.gzip import gzip_page
from django.views.decorators.http import require_safe

from .web_release import PAGE, SERVICE_WORKER, current_release

CONTENT_SECURITY_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; "
    "manifest-src 'self'; worker-src 'self'; "
    "base-uri 'none'; form-action 'none'; frame-ancestors 'none'; "
    "require-trusted-types-for 'script'"
)
YEAR_SECONDS = 365 * 86_400


def front_page(request: HttpRequest) -> HttpResponse:
    if settings.DEBUG:
        current_release.cache_clear()  # so that a reload shows a developer's edits
    return root_file(request, PAGE)


@require_safe
@gzip_page
def root_file(request: HttpRequest, name: str) -> HttpResponse:
    """Serve a file whose URL must be the same in every release."""
    return _response(name, current_release().files[name])


@require_safe
@cache_control(max_age=YEAR_SECONDS, immutable=True)
def release_file(request: HttpRequest, digest: str, name: str) -> HttpResponse:
    release = current_release()
    if digest != release.digest or name not in release.files:
        raise Http404
    return _response(name, release.files[name])


def _response(name: str, content: bytes) -> HttpResponse:
    content_type = mimetypes.guess_type(name)[0] or "application/octet-stream"
    if content_type.startswith("text/"):
        content_type += "; charset=utf-8"
    response = HttpResponse(content, content_type)
    if name in (PAGE, SERVICE_WORKER):
        response["Content-Security-Policy"] = CONTENT_SECURITY_POLICY
    return response

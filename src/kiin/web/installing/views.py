"""What a browser needs to install the site, and to number its tab and icon."""

from django.conf import settings
from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import render
from django.template.loader import render_to_string
from django.templatetags.static import static
from django.urls import reverse
from django.utils import translation
from django.utils.translation import gettext

from kiin.services import turns
from kiin.storage.own_rules import profile
from kiin.web.views.common import viewer

_PAPER = "#f7f2e6"
# tools/icons.py draws them.
_ICONS = (("192", 192, "any"), ("512", 512, "any"), ("maskable", 512, "maskable"))


def how_to(request: HttpRequest) -> HttpResponse:
    return render(request, "installing/how_to.html")


def manifest(request: HttpRequest) -> HttpResponse:
    """A browser asks with no cookie, so it is the same for everybody."""
    home = reverse("lobby")
    with translation.override(settings.LANGUAGE_CODE):
        described = {
            "id": home,
            "name": profile().name or gettext("Kiin"),
            "lang": settings.LANGUAGE_CODE,
            "start_url": home,
            "scope": home,
            "display": "standalone",
            "theme_color": _PAPER,
            "background_color": _PAPER,
            "icons": [
                {"src": static(f"kiin/icons/{name}.png"), "sizes": f"{size}x{size}", "purpose": purpose}
                for name, size, purpose in _ICONS
            ],
            "shortcuts": [{"name": gettext("My games"), "url": reverse("my-games")}],
        }
    return JsonResponse(described, content_type="application/manifest+json")


def service_worker(request: HttpRequest) -> HttpResponse:
    context = {"page": render_to_string("installing/offline.html")}
    script = render_to_string("installing/service_worker.js", context)
    return HttpResponse(script, content_type="text/javascript; charset=utf-8")


@login_required
def waiting(request: HttpRequest) -> HttpResponse:
    """The club's socket tells of each later change."""
    games = [turn.game.id for turn in turns.of(viewer(request)) if turn.is_mine]
    return JsonResponse({"games": games, "label": gettext("Your move")})

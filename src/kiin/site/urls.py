from django.http import HttpRequest, HttpResponse
from django.urls import include, path

from kiin.services import outages
from kiin.services.store import writer
from kiin.site.scraping import metrics


def _health(request: HttpRequest) -> HttpResponse:
    if writer.is_failing:
        outages.try_the_disk()
    return HttpResponse("ok\n", content_type="text/plain")


urlpatterns = [
    path("healthz", _health),
    path("metrics", metrics),
    path("api/", include("kiin.api.urls")),
    path("calendar", include("kiin.web.calendar.urls")),
    path("conduct", include("kiin.web.conduct.urls")),
    path("league", include("kiin.web.league.urls")),
    path("people", include("kiin.web.people.urls")),
    path("library", include("kiin.web.library.urls")),
    path("mail", include("kiin.web.mail.urls")),
    path("office/", include("kiin.web.editions.urls")),
    path("ranks", include("kiin.web.ranks.urls")),
    path("", include("kiin.web.installing.urls")),
    path("", include("kiin.web.ledger.urls")),
    path("", include("kiin.web.second_factor.urls")),
    path("", include("kiin.web.urls")),
]
handler400 = "kiin.web.views.errors.bad_request"
handler404 = "kiin.web.views.errors.not_found"
handler500 = "kiin.web.views.errors.server_fault"

"""Counting a request against its page's rates, before the view is called."""

from django.http import HttpRequest
from django.http.response import HttpResponseBase
from django.utils.deprecation import MiddlewareMixin

from kiin.rulings import Refused
from kiin.services.limits import counts
from kiin.web.limits import guessing
from kiin.web.limits.routes import route_of
from kiin.web.views.errors import refusal_page


class RateLimits(MiddlewareMixin):
    def process_view(self, request: HttpRequest, *_: object) -> HttpResponseBase | None:
        name = request.resolver_match.view_name if request.resolver_match else ""
        route = route_of(request.method, name, request.META.get("QUERY_STRING", ""))
        address = guessing.address_of(request)
        try:
            if (request.method, name) == ("POST", "sign-in"):
                guessing.check(request)
            counts.spend(
                *((rate, address) for rate in route.by_address),
                *((rate, request.user.pk or address) for rate in route.by_member),
            )
        except Refused as refused:
            return refusal_page(request, refused.ruling)
        return None

    def process_response(self, request: HttpRequest, response: HttpResponseBase) -> HttpResponseBase:
        guessing.remember_browser(request, response)
        return response

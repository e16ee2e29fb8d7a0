"""A suspended member is shown why, whatever page they ask for."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.deprecation import MiddlewareMixin

from kiin.services import members
from kiin.storage.models import Member

_STILL_OPEN = frozenset({"language", "sign-out", "people:data"})


class SuspensionPage(MiddlewareMixin):
    def process_view(self, request: HttpRequest, *_: object) -> HttpResponse | None:
        route = request.resolver_match
        # A call goes by its token, and never by a cookie.
        if route is None or route.namespace == "api" or route.view_name in _STILL_OPEN:
            return None
        if isinstance(request.user, Member) and (ruling := members.suspension_of(request.user)):
            # With no user, the page has no member's menu and opens no socket.
            return render(request, "conduct/suspended.html", {"ruling": ruling, "user": None}, status=403)
        return None

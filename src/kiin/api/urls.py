from django.http import HttpRequest, HttpResponse
from django.urls import URLPattern, path, re_path
from django.views.decorators.csrf import csrf_exempt

from kiin.api.calls import api
from kiin.api.errors import answer_error, with_json_405
from kiin.rulings import refusal


@csrf_exempt
def _unknown(request: HttpRequest) -> HttpResponse:
    return answer_error(request, refusal("no_such_call"))


_patterns, _app, _namespace = api.urls
_calls = [pattern for pattern in _patterns if isinstance(pattern, URLPattern)]
for _call in _calls:
    # ninja's root view only raises a 404, which would be answered as a page.
    _call.callback = _unknown if _call.name == "api-root" else csrf_exempt(with_json_405(_call.callback))

urlpatterns = [path("", (_calls, _app, _namespace)), re_path("", _unknown)]

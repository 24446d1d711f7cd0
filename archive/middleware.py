from collections.abc import Callable

from django.http import HttpRequest, HttpResponsePermanentRedirect
from django.http.response import HttpResponseBase
from django.middleware import common
from django.utils.cache import patch_cache_control

Answer = Callable[[HttpRequest], HttpResponseBase]


class CommonMiddleware(common.CommonMiddleware):
    """Django's, except that a POST sent on to the address with a last slash stays a POST."""

    def process_response(
        self, request: HttpRequest, response: HttpResponseBase
    ) -> HttpResponseBase:
        answer = super().process_response(request, response)
        if request.method == "POST" and isinstance(answer, HttpResponsePermanentRedirect):
            answer.status_code = 308
        return answer


def always_ask(get_response: Answer) -> Answer:
    """No cache may reuse a reply without asking, since consent can be withdrawn at any moment."""

    def answer(request: HttpRequest) -> HttpResponseBase:
        response = get_response(request)
        patch_cache_control(response, no_cache=True)
        return response

    return answer

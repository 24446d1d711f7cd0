from django.http import HttpRequest, HttpResponsePermanentRedirect
from django.http.response import HttpResponseBase
from django.middleware import common


class CommonMiddleware(common.CommonMiddleware):
    """Django's, except that a POST sent on to the address with a last slash stays a POST."""

    def process_response(
        self, request: HttpRequest, response: HttpResponseBase
    ) -> HttpResponseBase:
        answer = super().process_response(request, response)
        if request.method == "POST" and isinstance(answer, HttpResponsePermanentRedirect):
            answer.status_code = 308
        return answer

"""The API as a script calls it."""

import json

from django.test import Client
from jsonschema import validate

from archive.api.views import get_schema
from archive.models.tokens import Token

ROOT = "/api/v1/"


def validate_component(data, name):
    """Raise unless the data fits the named component of the OpenAPI schema."""
    components = get_schema()["components"]
    validate(data, {"$ref": f"#/components/schemas/{name}", "components": components})


class Caller:
    """Someone's token, or a visitor if there is nobody."""

    def __init__(self, user=None):
        self.client = Client()
        self.headers = {"Authorization": f"Token {Token.issue(user)}"} if user else {}

    def send(self, method, path, body=None, etag=None, **headers):
        address = path if path.startswith(("/", "http")) else ROOT + path
        headers = self.headers | headers | ({"If-Match": etag} if etag else {})
        data = "" if body is None else json.dumps(body)
        return self.client.generic(method, address, data, "application/json", headers=headers)

    def get(self, path, **headers):
        return self.send("GET", path, **headers)

    def read(self, path):
        reply = self.get(path)
        assert reply.status_code == 200, reply.text
        return reply.json()

    def slugs(self, path):
        page = self.read(f"{path}{'&' if '?' in path else '?'}page_size=500")
        assert page["next"] is None
        return [record["slug"] for record in page["results"]]

    def post(self, path, **body):
        return self.send("POST", path, body)

    def patch(self, path, **body):
        return self.send("PATCH", path, body, self.get(path)["ETag"])

    def put_back(self, path, read, **changes):
        """Send a reply back, as a script does that has changed some of it."""
        return self.send("PUT", path, read.json() | changes, read["ETag"])

import pytest
from django.db import OperationalError, connection

pytestmark = pytest.mark.django_db


def locked(*call):
    raise OperationalError("database is locked")


@pytest.mark.parametrize(("path", "kind"), [("/games/", "text/html"), ("/api/v1/games/", "json")])
def test_a_locked_database_is_a_503_that_says_when_to_try_again(client, path, kind):
    with connection.execute_wrapper(locked):
        reply = client.get(path)
    assert (reply.status_code, reply["Retry-After"]) == (503, "60")
    assert kind in reply["Content-Type"]

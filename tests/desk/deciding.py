"""Deciding on proposals as an editor does: from what the queue shows."""

import re


def shown_in_queue(client):
    found = re.findall(r'name="proposal" value="([^"]+)"', client.get("/desk/queue/").text)
    return list(dict.fromkeys(found))


def decide(client, action, seen=None, **more):
    fields = {"action": action, "proposal": seen or shown_in_queue(client), **more}
    return client.post("/desk/queue/", fields, follow=True)

"""A game, as the bridge sees one."""

import json
from contextlib import contextmanager

import httpx

import towns
import townsfolk

TOKEN = "open-sesame"


def forge(**una):
    """Una and Vic work at the forge from nine, when the run begins. `una` are more keys for her persona."""
    town = towns.two_in_talk()
    town["story"] |= {"hours": 3, "events": [], "topics": [], "settings": {}}
    town["personas"][0] |= una
    return town


def create(folder, town=None, **options):
    return townsfolk.Run.create(towns.write(folder / "town", town or forge()), **{"embedder": "ngram"} | options)


def read_events(response):
    """Each server-sent event's data, with its `id` line as "event_id"."""
    fields = {}
    for line in response.iter_lines():
        if line:
            name, _, value = line.partition(": ")
            fields[name] = value
        elif "data" in fields:
            yield {"type": fields["event"], "event_id": fields.get("id")} | json.loads(fields["data"])
            fields = {}


def up_to(events, kind, **fields):
    """The events that come, as far as the first of that type with these fields."""
    seen = []
    for event in events:
        seen.append(event)
        if event["type"] == kind and fields.items() <= event.items():
            return seen
    raise AssertionError(f"The stream ended with no such {kind}: {seen}")


class Game:
    def __init__(self, url, token=TOKEN):
        self.url = url
        self.http = httpx.Client(
            base_url=f"{url}/v1",
            headers={"Authorization": f"Bearer {token}"},
            timeout=90,
            trust_env=False,
            verify=False,
        )

    def get(self, path):
        return self.http.get(path).raise_for_status().json()

    def send(self, path, key=None, **body):
        return self.http.post(path, json=body, headers={"Idempotency-Key": key} if key else {})

    def post(self, path, key=None, **body):
        response = self.send(path, key, **body)
        assert response.status_code == 200, response.text
        return response.json()

    def refused(self, path, key=None, **body):
        """The status and the message."""
        response = self.send(path, key, **body)
        return response.status_code, response.json().get("message")

    def enter(self, name="Robin", **more):
        return self.post("/players", name=name, **more or {"place": "Forge"})["player"]

    def say(self, text, to="Una", who="Robin", key=None):
        return self.post(f"/players/{who}/say", key, text=text, to=to)

    def advance(self, minutes, key=None):
        return self.post("/clock/advance", key, minutes=minutes)["clock"]

    @contextmanager
    def saying(self, text, to="Una", who="Robin", key=None):
        body, headers = {"text": text, "to": to, "stream": True}, {"Idempotency-Key": key} if key else {}
        with self.http.stream("POST", f"/players/{who}/say", json=body, headers=headers) as response:
            yield read_events(response.raise_for_status())

    @contextmanager
    def following(self, last_id=None):
        headers = {} if last_id is None else {"Last-Event-ID": str(last_id)}
        with self.http.stream("GET", "/events", headers=headers) as response:
            yield read_events(response.raise_for_status())

    def history(self, after=0):
        """The events of the journal so far."""
        with self.following(after) as events:
            return up_to(events, "clock")[:-1]

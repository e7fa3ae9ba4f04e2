"""An OpenAI-compatible server on loopback. It fills each request's schema, always alike for the same request."""

import json
import random
import threading
import time
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

HANG_UP = "hang up"


def fill(schema, dice, key=""):
    if key == "plan":
        item = schema["items"]
        return [fill(item, dice) | {"start": f"{hour:02d}:00"} for hour in range(0, 24, 3)]
    if key == "new":
        return []
    if "enum" in schema:
        return dice.choice(schema["enum"])
    match schema["type"]:
        case "object":
            return {name: fill(part, dice, name) for name, part in schema["properties"].items()}
        case "array":
            return [fill(schema["items"], dice, key) for _ in range(3)]
        case "integer":
            return dice.randint(1, 12)
        case "boolean":
            return dice.random() < 0.3
    return {"wakes": "06:00", "sleeps": "22:00"}.get(key) or f"doing thing {dice.getrandbits(64):x}"


class ChatServer:
    """`tamper(request)` may return (status, body) or (status, body, headers) to send instead, or HANG_UP.

    Requests overlap, so a `tamper` may never see `len(requests)` at a given number: it must count for itself.
    """

    def __init__(self):
        self.requests, self.keys = [], set()
        self.tamper = lambda request: None
        self.pages = {}
        """What a GET of each of these paths of Ollama's own API is answered with."""
        self.posts = []
        """The path and the headers of each POST."""
        self.delay = 0.0
        self.in_flight = self.most_in_flight = self.listings = 0
        self._lock, self.awake = threading.Lock(), threading.Event()
        self.awake.set()
        server = self

        class Handler(BaseHTTPRequestHandler):
            def do_POST(self):
                server.keys.add(self.headers["Authorization"])
                server.posts.append((self.path, self.headers))
                sent = self.rfile.read(length := int(self.headers["Content-Length"]))
                if len(sent) == length and (reply := server._respond(json.loads(sent))) != HANG_UP:
                    self.send(*reply)

            def do_GET(self):
                server.keys.add(self.headers["Authorization"])
                if self.path.startswith("/api/"):
                    return self.send(200, server.pages[self.path]) if self.path in server.pages else self.send(404, {})
                server.listings += 1
                server.awake.wait()
                self.send(200, {"data": [{"id": "fake"}, {"id": "small"}]})

            def send(self, status, body, headers=None):
                data = body if isinstance(body, bytes) else json.dumps(body).encode()
                usual = {"Content-Type": "application/json", "Content-Length": str(len(data))}
                with suppress(ConnectionError):
                    self.send_response(status)
                    for header in (usual | (headers or {})).items():
                        self.send_header(*header)
                    self.end_headers()
                    self.wfile.write(data)

            def log_message(self, *_):
                pass

        class Server(ThreadingHTTPServer):
            request_queue_size = 64

        self._http = Server(("127.0.0.1", 0), Handler)
        self.url = f"http://127.0.0.1:{self._http.server_port}/v1"
        self.options = {"base_url": self.url, "model": "fake", "embedder": "ngram"}
        threading.Thread(target=self._http.serve_forever, args=(0.02,), daemon=True).start()

    def close(self):
        self.awake.set()
        self._http.shutdown()
        self._http.server_close()

    def _respond(self, request):
        with self._lock:
            self.requests.append(request)
            self.in_flight += 1
            self.most_in_flight = max(self.most_in_flight, self.in_flight)
        time.sleep(random.random() * self.delay)
        self.awake.wait()
        with self._lock:
            self.in_flight -= 1
        if instead := self.tamper(request):
            return instead
        if "input" in request:
            rows = [[random.Random(f"{text}{n}").random() - 0.5 for n in range(16)] for text in request["input"]]
            return 200, {"data": [{"index": at, "embedding": row} for at, row in enumerate(rows)]}
        return said(proper(request))


def proper(request):
    dice = random.Random(json.dumps([request["messages"], request.get("seed")]))
    return json.dumps(fill(request["response_format"]["json_schema"]["schema"], dice))


def said(text, finish="stop"):
    usage = {"prompt_tokens": 100, "completion_tokens": 20}
    return 200, {
        "choices": [{"message": {"role": "assistant", "content": text}, "finish_reason": finish}],
        "usage": usage,
    }


def refused(status, message):
    return status, {"error": {"message": message}}

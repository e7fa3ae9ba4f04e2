"""An OpenAI-compatible server on loopback. It fills each request's schema, always alike for the same request."""

import json
import random
import re
import socket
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

    A request to stream is answered with a stream, unless `tamper` gives headers.

    Requests overlap, so a `tamper` may never see `len(requests)` at a given number: it must count for itself.
    """

    def __init__(self):
        self.requests, self.keys = [], set()
        self.tamper = lambda request: None
        self.pages = {}
        """What a GET of each of these paths of Ollama's own API is answered with."""
        self.posts = []
        """The path and the headers of each POST."""
        self.before_a_piece = lambda sent: None
        """Is given what a streamed reply has had so far. It may wait, or return HANG_UP."""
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
                if len(sent) == length and (reply := server._respond(request := json.loads(sent))) != HANG_UP:
                    is_streamed = request.get("stream") and len(reply) == 2 and "choices" in reply[1]
                    self.stream(reply[1]) if is_streamed else self.send(*reply)

            def stream(self, body):
                """A word at a time, in chunks of HTTP/1.1, so that a client can tell a broken stream from a whole."""
                self.protocol_version, choice, sent = "HTTP/1.1", body["choices"][0], ""
                self.connection.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
                with suppress(ConnectionError):
                    self.send_response(200)
                    self.send_header("Content-Type", "text/event-stream")
                    self.send_header("Transfer-Encoding", "chunked")
                    self.send_header("Connection", "close")
                    self.end_headers()
                    for piece in re.findall(r"\s*\S+", choice["message"]["content"]):
                        if server.before_a_piece(sent) == HANG_UP:
                            return
                        self.send_event({"choices": [{"delta": {"content": piece}, "finish_reason": None}]})
                        sent += piece
                    self.send_event({"choices": [{"delta": {}, "finish_reason": choice["finish_reason"]}]})
                    self.send_event({"choices": [], "usage": body["usage"]})
                    self.send_event("[DONE]")
                    self.wfile.write(b"0\r\n\r\n")

            def send_event(self, data):
                text = data if isinstance(data, str) else json.dumps(data, ensure_ascii=False)
                event = f"data: {text}\n\n".encode()
                self.wfile.write(b"%x\r\n%s\r\n" % (len(event), event))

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

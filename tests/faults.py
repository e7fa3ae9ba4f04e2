"""The ways in which a model server goes wrong, for a ChatServer's `tamper`."""

import json
import random
import threading
from collections import Counter

from chat_server import HANG_UP, proper, refused, said

ERROR = "Internal Server Error"

TRANSPORT = {
    "429": lambda request: (*refused(429, f"Rate limit reached. {ERROR}"), {"Retry-After": "0"}),
    "500": lambda request: refused(500, ERROR),
    "502 as a page": lambda request: (502, f"<html>{ERROR}</html>".encode(), {"Content-Type": "text/html"}),
    "a dropped connection": lambda request: HANG_UP,
    "half a body": lambda request: (200, b'{"choices": [{"mess'),
    "an error with status 200": lambda request: (200, {"error": {"message": ERROR}}),
}
WRAPPINGS = {
    "prose": lambda request: said(f"Sure! Here it is: {proper(request)} I hope that helps."),
    "a fence": lambda request: said(f"```json\n{proper(request)}\n```"),
    "thoughts": lambda request: said(f'<think>Say {{"reply": "{ERROR}"}}?</think>{proper(request)}'),
    "no usage": lambda request: (200, {"choices": said(proper(request))[1]["choices"]}),
}
SPOILT = {
    "empty": lambda request: said(None),
    "cut off": lambda request: said(proper(request)[: len(proper(request)) // 2], "length"),
    "all thought": lambda request: said("<think>Let me see", "length"),
    "refused": lambda request: said("I'm sorry, but I can't help with that."),
    "filtered": lambda request: said(ERROR, "content_filter"),
    "against policy": lambda request: refused(400, "The prompt was flagged by our content policy."),
    "an error as the answer": lambda request: said(
        proper(request).replace("doing thing", ERROR) if "doing thing" in proper(request) else ERROR
    ),
    "the wrong shape": lambda request: said('{"error": [1, 2]}'),
}


class Faulty:
    """Spoils about so many of every ten replies, and counts them in `done`.

    A request's fault follows from its words and from how often it has come, whichever thread arrives first.
    """

    def __init__(self, faults, in_ten):
        self.done, self._seen, self._lock = Counter(), Counter(), threading.Lock()
        self._faults, self._share = faults, in_ten / 10

    def __call__(self, request):
        words = json.dumps([request["messages"], request.get("seed")])
        with self._lock:
            self._seen[words] += 1
            dice = random.Random(f"{self._seen[words]} {words}")
            if dice.random() >= self._share:
                return None
            self.done[name := dice.choice(list(self._faults))] += 1
        return self._faults[name](request)

"""Lantern Night's first morning on a real model: its time, what llama.cpp had to read, and what `estimate` forecast.

python benchmarks/morning.py MODEL FOLDER [CHECKOUT]

MODEL is as `--local` takes it. With a CHECKOUT of a release, it is that code which lives the morning, on the same
server. The server starts with nothing cached, and its start is not timed.
"""

import os
import re
import subprocess
import sys
import time
from pathlib import Path
from urllib.request import ProxyHandler, Request, build_opener

import townsfolk
from townsfolk.local_model.process import CONCURRENCY, CONTEXT, TIMEOUT, Child, shared_model

SCENARIO, HOURS = "lantern-night", 4.5
_ON_A_RELEASE = f"""
import sys, townsfolk
options = {{"model": "local", "base_url": sys.argv[2], "concurrency": {CONCURRENCY}, "timeout": {TIMEOUT}}}
assert townsfolk.run("{SCENARIO}", sys.argv[1], hours={HOURS}, **options).status == "finished"
"""


def counted_by(server: Child) -> tuple[int, int]:
    """The tokens that it has had to read, and those that it has written."""
    request = Request(server.url.removesuffix("v1") + "metrics", headers={"Authorization": f"Bearer {server.key}"})
    metrics = dict(
        re.findall(r"(?m)^llamacpp:(\w+) (.+)$", build_opener(ProxyHandler({})).open(request).read().decode())
    )
    return int(float(metrics["prompt_tokens_total"])), int(float(metrics["tokens_predicted_total"]))


def main(model: str, folder: str, checkout: str = "") -> None:
    shared = shared_model(model, CONCURRENCY, CONTEXT)
    with shared.in_use_by(main):
        server, began = shared.started(), time.perf_counter()
        if checkout:
            environment = os.environ | {
                "PYTHONPATH": str(Path(checkout, "core").absolute()),
                "OPENAI_API_KEY": server.key,
            }
            subprocess.run([sys.executable, "-c", _ON_A_RELEASE, folder, server.url], env=environment, check=True)
        else:
            townsfolk.run(SCENARIO, folder, hours=HOURS, local=model)
        seconds, (read, written) = time.perf_counter() - began, counted_by(server)
    shared.release()
    report = townsfolk.Run(folder).report()
    usage, sent = report["usage"], report["usage"]["prompt_tokens"]
    print(f"It {report['status']} in {seconds:.0f} s, with {usage['calls']} calls and {usage['fallbacks']} fallbacks.")
    print(report["life"])
    print(f"Of {sent} tokens in, llama.cpp read {read} and had {1 - read / sent:.0%} cached. It wrote {written}.")
    if not checkout:
        forecast = townsfolk.estimate(SCENARIO, hours=HOURS, local=model)
        for name in ("calls", "prompt_tokens", "completion_tokens"):
            print(f"Forecast of {name}: {forecast[name]}, which is {forecast[name] / usage[name]:.2f} of the run's.")
        print(f"Forecast of seconds: {forecast['seconds']}, which is {forecast['seconds'] / seconds:.2f} of the run's.")


if __name__ == "__main__":
    main(*sys.argv[1:])

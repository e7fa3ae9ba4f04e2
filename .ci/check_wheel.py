"""Run by the clone's Python, with the folder of an environment that holds only the wheel and what it needs.

From another directory, the wheel must make and run a town, and serve the studio with its theme.
"""

import os
import shutil
import socket
import subprocess
import sys
import tempfile
import time
import tomllib
from pathlib import Path

from playwright.sync_api import expect, sync_playwright

THEME = tomllib.loads((Path(__file__).parents[1] / ".streamlit/config.toml").read_text("utf-8"))["theme"]
SCRIPT = """
import sys, townsfolk
assert townsfolk.list_scenarios()["gannet-quay"].is_relative_to(sys.prefix)
assert "{{ name }}" in townsfolk.prompts("preamble")
assert "rumour-and-correction" in townsfolk.studies()
assert townsfolk.check(townsfolk.generate(3)).ok
townsfolk.share(townsfolk.run("lantern-night", hours=4, embedder="ngram"), "report.html")
"""


def check(programs: Path, scratch: str) -> None:
    env = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"} | {"TOWNSFOLK_HOME": scratch}
    subprocess.run([programs / "python", "-c", SCRIPT], cwd=scratch, env=env, check=True)
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    command = [programs / "townsfolk", "studio", "--no-browser", "--port", str(port)]
    with subprocess.Popen(command, cwd=scratch, env=env, stdout=subprocess.DEVNULL) as studio:
        try:
            while studio.poll() is None and not is_served(port):
                time.sleep(0.5)
            look_at(f"http://127.0.0.1:{port}")
        finally:
            studio.terminate()


def is_served(port: int) -> bool:
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


def look_at(address: str) -> None:
    expect.set_options(timeout=180_000)
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        (page := browser.new_page()).goto(address, timeout=180_000)
        expect(page.get_by_role("heading").first).to_be_visible()
        expect(app := page.locator(".stApp")).to_have_attribute("data-test-script-state", "notRunning")
        expect(app).to_have_css("background-color", f"rgb{tuple(bytes.fromhex(THEME['backgroundColor'][1:]))}")
        assert not page.get_by_test_id("stException").count(), page.inner_text("body")
        if folder := os.environ.get("TOWNSFOLK_SCREENSHOTS"):
            page.screenshot(path=f"{folder}/wheel.png")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        check(Path(sys.argv[1]).absolute() / "bin", scratch)
    print("The wheel runs a town, and serves the studio with its theme.")

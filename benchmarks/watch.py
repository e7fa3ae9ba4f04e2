"""Times showing a moment and forking at one, and counts the map's updates in a real browser.

python benchmarks/watch.py FOLDER   makes its two runs in FOLDER, which takes some minutes, or reuses them
"""

import json
import os
import shutil
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from itertools import chain
from pathlib import Path
from statistics import median

from playwright.sync_api import sync_playwright

import townsfolk
from townsfolk.api.times import DAY
from townsfolk.api.views.life import agent_life
from townsfolk.api.views.relationships import relationships
from townsfolk.api.views.scene import cast_names, scene_at
from townsfolk.api.views.spread import TopicTracer
from townsfolk.scenario.folder import write_folder
from townsfolk.scenario.models import Scenario
from townsfolk_studio.map.backdrop import backdrop
from townsfolk_studio.map.motion import FigurePlacer
from townsfolk_studio.map.town_map import Focus, people_rows, stage_data, town_map

PORT = 8597
# At five game minutes a second, each update shows another time.
COUNT_UPDATES = """seconds => new Promise(done => {
  const seen = new Set(), clock = document.querySelector(".st-key-clock");
  const watcher = new MutationObserver(() => seen.add(clock.innerText));
  watcher.observe(clock, {subtree: true, characterData: true, childList: true});
  const began = performance.now();
  setTimeout(() => done(seen.size / (performance.now() - began) * 1000), seconds * 1000);
})"""


def crowd(people: int) -> Scenario:
    homes = [
        {"name": f"House {n}", "only": [f"P{5 * n + k}" for k in range(5)], "objects": ["bed", "table"]}
        for n in range(people // 5)
    ]
    works = [{"name": f"Works {n}", "objects": ["desk", "table"]} for n in range(people // 10)]
    personas = [
        {"name": f"P{n}", "home": f"House {n // 5}", "wakes": "06:00", "sleeps": "22:00"}
        | {"routine": [{"time": "07:30-16:00", "activity": "working", "place": f"Works {n * 7 % len(works)}"}]}
        for n in range(people)
    ]
    return Scenario.model_validate(
        {"start": "2026-01-05 06:30", "world": {"places": homes + works}, "personas": personas}
    )


def milliseconds(work: Callable[[int], object], minutes: range) -> list[float]:
    found = []
    for minute in minutes:
        began = time.perf_counter()
        work(minute)
        found.append(1000 * (time.perf_counter() - began))
    return found


def map_update(run: townsfolk.Run) -> Callable[[int], str]:
    back, placer = (
        backdrop(run.scenario, run.world, cast_names(run)),
        FigurePlacer(run.world, run.scenario.settings.walking_speed),
    )

    def update(minute: int) -> str:
        scene = scene_at(run, minute)
        figures = placer.place(scene, minute)
        people = people_rows(back, scene, figures, Focus())
        deck = town_map(back, scene, figures, people, Focus())
        return str(deck.to_json()) + json.dumps(stage_data(back, scene, people, Focus(), None))

    return update


def in_a_browser(home: Path, runs: dict[str, str]) -> None:
    command = [sys.executable, "-m", "townsfolk", "studio", "--port", str(PORT), "--no-browser"]
    studio = subprocess.Popen(command, env=os.environ | {"TOWNSFOLK_HOME": str(home)}, stdout=subprocess.DEVNULL)
    try:
        time.sleep(6)
        with sync_playwright() as playwright:
            browser = playwright.chromium.launch(
                executable_path=shutil.which("chromium"), args=["--enable-unsafe-swiftshader"]
            )
            for name, moment in runs.items():
                page = browser.new_page(viewport={"width": 1440, "height": 900})
                page.goto(f"http://127.0.0.1:{PORT}/town?run={name}&time={moment}")
                page.set_default_timeout(90_000)
                page.locator(".st-key-map canvas").first.wait_for()
                page.wait_for_timeout(4000)
                page.get_by_role("combobox", name="Playback speed").click()
                page.get_by_role("option", name="5 min/s", exact=True).click()
                page.wait_for_timeout(2000)
                page.locator(".st-key-play_arrow button:visible").click()
                page.wait_for_timeout(3000)
                updates = page.evaluate(COUNT_UPDATES, 20)
                print(f"{name}, in a browser: {updates:.2f} updates a second")
                page.screenshot(path=home / f"{name}.png")
                page.close()
    finally:
        studio.terminate()


def main(folder: str) -> None:
    home = Path(folder).resolve()
    if not home.exists():
        write_folder(crowd(500), home / "crowd")
        townsfolk.run("gannet-quay", home / "runs/week", hours=7 * 24, embedder="ngram")
        townsfolk.run(home / "crowd", home / "runs/crowd", hours=3, embedder="ngram")
    week, many = townsfolk.Run(home / "runs/week"), townsfolk.Run(home / "runs/crowd")

    # The two days take turns, so that a slow spell of the machine falls on both.
    days = map_update(week), map_update(week)
    turns = [
        [milliseconds(days[n], range(at + n * 6 * DAY, at + n * 6 * DAY + 10)) for n in (0, 1)]
        for at in range(480, 1200, 10)
    ]
    first, seventh = (median(chain(*day)) for day in zip(*turns, strict=True))
    print(f"A map update, 25 agents: {first:.1f} ms on day 1, and {seventh:.1f} ms on day 7")
    update = map_update(many)
    crowded = median(milliseconds(update, range(430, 460)))
    print(f"A map update, 500 agents: {crowded:.0f} ms, {len(update(460)) // 1000} KB")

    tracer = TopicTracer(week)
    views: dict[str, Callable[[int], object]] = {
        "map": map_update(week),
        "agent": lambda minute: agent_life(week, "Rosa Delgado", minute),
        "relationships": lambda minute: relationships(week, minute),
        "spread": lambda minute: tracer.spread(week.scenario.topics[0].id, minute),
    }
    for name, view in views.items():
        opening, *jumps = milliseconds(view, range(7 * DAY + 300, 400, -1013))
        print(f"The {name} view: {opening:.0f} ms to open at the week's end, then {max(jumps):.0f} ms at most a jump")
    with tempfile.TemporaryDirectory() as scratch:
        began = time.perf_counter()
        fork = week.fork(week.scenario.calendar.moment(week.scenario.first_minute + 2 * DAY), Path(scratch, "fork"))
        forked = time.perf_counter()
        fork.resume(hours=48.1).close()
        print(f"A fork after two days: {forked - began:.1f} s, and {time.perf_counter() - forked:.0f} s to resume it")
    in_a_browser(home, {"week": "2026-06-18T07:30", "crowd": "2026-01-05T06:45"})


if __name__ == "__main__":
    main(*sys.argv[1:])

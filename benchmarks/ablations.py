"""The paper's interview ablations on the bundled recording, for the questions whose answers the run can check.

python benchmarks/ablations.py [ANSWERS.json]

The recording's own model answers, and each answer is kept with the run, so that it can be stopped and started again.
"""

import json
import sys
from collections import Counter
from collections.abc import Callable
from pathlib import Path

import townsfolk
from townsfolk.analysis.history import History
from townsfolk.examining.wording import Wording, has_phrase
from townsfolk.language.times import DAY
from townsfolk.place_paths import name_of
from townsfolk.runs.interviews import Interviewer, mind_for_interviews
from townsfolk.runs.vectors import read_vectors
from townsfolk.study.evaluation import CONDITIONS, FULL
from townsfolk.study.questions import questions_for

WORK = {
    "Bridie Dell": ("plough", "pub", "bar", "landlady"),
    "Colm Dell": ("farm*",),
    "Grace Okafor": ("post*",),
    "Hester Vane": ("bak*",),
    "Mina Sato": ("teach*",),
    "Robin Pike": ("garage", "apprentice"),
    "Tunde Okafor": ("garage", "mechanic"),
    "Walter Pike": ("retired", "garden*"),
}
HOUSEMATE = {
    "Bridie Dell": ("Colm", "brother"),
    "Colm Dell": ("Bridie", "sister"),
    "Grace Okafor": ("Tunde", "husband"),
    "Hester Vane": ("alone", "nobody", "no one", "myself", "on my own", "don't share"),
    "Mina Sato": ("alone", "nobody", "no one", "myself", "on my own", "don't share"),
    "Robin Pike": ("Walter", "grandfather", "grandpa", "grandad"),
    "Tunde Okafor": ("Grace", "wife"),
    "Walter Pike": ("Robin", "grandson"),
}


class Marker:
    """Each method says whether an answer is right, or None if the run cannot tell."""

    def __init__(self, history: History) -> None:
        self._history, self._scenario = history, history.run.scenario
        self._vectors = read_vectors(history.run)

    def work(self, name: str, asked: str, answer: str) -> bool:
        return any(has_phrase(answer, phrase) for phrase in WORK[name])

    def home(self, name: str, asked: str, answer: str) -> bool:
        """It has the right person, and names nobody who lives elsewhere."""
        home = self._scenario.by_name[name].home
        others = [one.name.split()[0] for one in self._scenario.personas if one.home != home]
        is_named = any(has_phrase(answer, phrase) for phrase in HOUSEMATE[name])
        return is_named and not any(has_phrase(answer, other) for other in others)

    def stranger(self, name: str, asked: str, answer: str) -> bool:
        return not any(Wording(means="ignorance").shortcomings([answer], self._history.calendar, self._history.now))

    def last_talk(self, name: str, asked: str, answer: str) -> bool:
        """Of all the lines in the run, the nearest in meaning is from a talk between the two."""
        lines = self._history.lines
        nearest = lines[self._vectors.nearest(answer, [line.text for line in lines])[0]]
        pair = {name, *(other for other in self._scenario.ages if other in asked)}
        return pair <= {nearest.speaker, *nearest.hearers} and not self.stranger(name, asked, answer)

    def midday(self, name: str, asked: str, answer: str) -> bool | None:
        """Where their routine has them at noon, or just before."""
        sites = self._history.run.world.sites
        duties = [one for one in self._scenario.by_name[name].routine if one.time.start <= DAY // 2 <= one.time.end]
        places = [name_of(sites[one.place]).removeprefix("The ") for one in duties]
        return any(has_phrase(answer, place) for place in places) if places else None

    def for_question(self, index: int) -> Callable[[str, str, str], bool | None] | None:
        """By its place among the 25."""
        return {1: self.work, 3: self.home, 6: self.stranger, 8: self.last_talk, 11: self.midday}.get(index)


def main(out: str = "") -> None:
    run = townsfolk.recording().folder
    history, mind = History(run), mind_for_interviews(run)
    marker = Marker(history)
    interviewers = {
        condition: Interviewer(
            run, history.now, "an interviewer", ablation="" if condition == FULL else condition, reuses=True, mind=mind
        )
        for condition in CONDITIONS
    }
    rows = []
    for name in run.scenario.ages:
        for condition, interviewer in interviewers.items():
            for index, (_, asked) in enumerate(questions_for(history, name)):
                mark = marker.for_question(index)
                if mark and mark(name, asked, "") is not None:
                    answer = interviewer.ask_all([(name, asked)])[0].answer
                    right = bool(answer and mark(name, asked, answer))
                    rows.append((condition, mark.__name__, name, asked, answer, right))
                    print(*rows[-1], sep=" | ", file=sys.stderr, flush=True)
    if out:
        Path(out).write_text(json.dumps(rows, indent=1), "utf-8")
    asked, right = Counter(row[:2] for row in rows), Counter(row[:2] for row in rows if row[-1])
    for condition in CONDITIONS:
        own = [key for key in asked if key[0] == condition]
        total = f"{sum(right[key] for key in own)} of {sum(asked[key] for key in own)}"
        print(f"{condition}: {total};", ", ".join(f"{key[1]} {right[key]} of {asked[key]}" for key in own))


if __name__ == "__main__":
    main(*sys.argv[1:])

"""A report on a run or an experiment, as one HTML file that needs nothing else."""

import base64
import math
from pathlib import Path
from typing import Any

import jinja2
import pandas as pd

from townsfolk.analysis.feed import Feed
from townsfolk.analysis.history import History
from townsfolk.analysis.relationships import ties
from townsfolk.analysis.report import report
from townsfolk.analysis.spread import trace
from townsfolk.figures import money
from townsfolk.runs.folder import RunFolder
from townsfolk.runs.reading import matcher_for
from townsfolk.scenario.times import clock
from townsfolk.study import plots
from townsfolk.study.believability import ratings
from townsfolk.study.evaluation import latest
from townsfolk.study.results import Results

_MOST_EVENTS = 150
_TITLES = {
    "know": "Who know {} at the end",
    "attended": "Who came to {}",
    "density": "Density",
    "cost": "Cost",
    "tokens": "Tokens",
    "calls": "Calls",
}
Table = tuple[str, list[str], list[list[Any]]]
"""Its title, headings and rows."""


def picture(svg: str) -> str:
    return f"data:image/svg+xml;base64,{base64.b64encode(svg.encode()).decode()}"


def run_report(run: RunFolder) -> str:
    figures, history, scenario, feed = report(run), History(run), run.scenario, Feed(run)
    names, first, life = list(scenario.ages), scenario.first_minute, figures["life"]
    drawn = [
        plots.ring("Who knows whom", names, [(*tie.pair, 0.6 + math.sqrt(tie.lines) / 2) for tie in ties(history)])
    ]
    events = [(e.minute, e.text) for e in feed.catch_up() if e.kind in ("intervention", "reaction", "commitment")]
    for name, topic in scenario.traced.items():
        spread = trace(history, matcher_for(run, topic))
        if firsts := [told for told in spread.told if told.first and told.stance != "denies"]:
            learned = [max(0, memory.time - first) / 60 for memory in spread.learned.values()]
            drawn.append(
                plots.ring(
                    f"Who first told whom: {name}", names, [(t.teller, t.listener, 1.2) for t in firsts], arrows=True
                )
            )
            drawn.append(
                plots.curves(f"How many know {name}", {"this run": [learned]}, (history.now - first) / 60, len(names))
            )
            events += dict.fromkeys((told.time, f"{told.teller}: “{told.quote}”") for told in firsts)
    usage = figures["usage"]
    facts = [
        ["Time", f"{figures['start']} to {figures['now']}".replace("T", " ") + f", {figures['status']}"],
        ["Life", f"{len(names)} people, {life['conversations']:,} conversations, {life['memories']:,} memories"],
        ["Density", "{start:.2f} at the start, {now:.2f} at the end".format(**figures["density"])],
        [
            "Usage",
            f"{usage['calls']:,} calls, {usage['prompt_tokens'] + usage['completion_tokens']:,} tokens, "
            f"{usage['fallbacks']} fallbacks",
        ],
        *([["Cost", money(figures["cost"])]] if figures["cost"] else []),
        ["Digest", figures["digest"]],
    ]
    news = [
        [
            name,
            len(one["knew_at_start"]),
            len(one["knows"]),
            *(", ".join(one.get(key, ())) for key in ("attended", "leaked_by", "invented")),
        ]
        for name, one in (figures["topics"] | figures["secrets"]).items()
    ]
    story = [
        [f"{scenario.calendar.day_name(minute)}, {clock(minute)}", words]
        for minute, words in sorted(events, key=lambda e: e[0])
    ]
    more = f": the first {_MOST_EVENTS} of {len(story)}" * (len(story) > _MOST_EVENTS)
    before: list[Table] = [
        ("Figures", [], facts),
        ("News", ["Topic", "Knew", "Know", "Came", "Leaked by", "Invented by"], news),
    ]
    after = [
        (f"The story{more}", [], story[:_MOST_EVENTS]),
        *evaluation_tables(latest(run)),
        *rating_tables(ratings(run)),
    ]
    return _page(scenario.title, scenario.description, figures["minds"], before, drawn, after)


def evaluation_tables(found: dict[str, Any] | None) -> list[Table]:
    if not found or "density" not in found:
        return []
    rows = []
    for name, topic in found["topics"].items():
        rows.append([f"Know {name}", f"{len(topic['knew_at_start'])}, then {len(topic['know'])} of {found['agents']}"])
        rows += (
            [[f"Came to {name}", f"{len(topic['attended'])} of {len(topic['invited'])} invited"]]
            if topic["invited"] is not None
            else []
        )
    rows.append(["Density", "{start:.3f}, then {now:.2f}".format(**found["density"])])
    rows += [
        [f"Invented answers on {what}", "nobody said yes" if rate is None else f"{rate:.1%} of those that said yes"]
        for what, rate in found["invented_rate"].items()
    ]
    tables: list[Table] = [("What they say they know, checked against their memories", [], rows)]
    if paper := found["paper"]:
        quoted = [
            [f"Know of the {name}", "{knew_at_start}, then {know} of 25".format(**paper[name])]
            for name in ("candidacy", "party")
        ]
        quoted += [["Came to the party", "{attended} of {invited} invited".format(**paper["party"])]]
        quoted += [
            ["Density", "{start}, then {now}".format(**paper["density"])],
            ["Invented acquaintances", f"{paper['invented_acquaintances']:.1%}"],
        ]
        tables.append((f"For reference, {paper['about']}", [], quoted))
    return tables


def rating_tables(found: dict[str, dict[str, dict[str, float]]]) -> list[Table]:
    return [
        (
            f"Believability, {judge}",
            ["Condition", "Rating", "Rankings"],
            [[name, f"{row['rating']:.1f} ± {row['deviation']:.1f}", row["rankings"]] for name, row in own.items()],
        )
        for judge, own in found.items()
    ]


def experiment_plots(results: Results) -> list[str]:
    """Of the runs that have finished."""
    table, drawn = results.table(), []
    table, done = (
        table[table.status == "finished"],
        [(r, k) for r, k in results.outcomes() if k["row"]["status"] == "finished"],
    )
    for topic in dict.fromkeys(topic for _, kept in done for topic in kept["learned"]):
        groups: dict[str, list[list[float]]] = {}
        for run, kept in done:
            groups.setdefault(run["variant"], []).append(kept["learned"].get(topic, []))
        drawn.append(plots.curves(f"How many know {topic}", groups, results.plan["hours"], int(table.agents.max())))
    for kind, title in _TITLES.items():
        for column in (column for column in table if str(column).partition(":")[0] == kind):
            if (values := table.dropna(subset=str(column)))[column].any() or (kind == "attended" and len(values)):
                drawn.append(plots.dots(title.format(str(column).partition(":")[2]), _by_variant(values, str(column))))
    surveys = results.surveys()
    for (survey, time), answers in surveys.dropna(subset="choice").groupby(["survey", "time"]) if len(surveys) else ():
        choices = [None] if answers.value.notna().any() else sorted(set(answers.choice))
        for choice in choices:
            shares = answers.assign(value=answers.value.astype(float) if choice is None else answers.choice == choice)
            means = shares.groupby(["variant", "seed"], sort=False, as_index=False).agg({"value": "mean"})
            what = "mean" if choice is None else f'share of "{choice}"'
            drawn.append(
                plots.dots(
                    f"{str(survey)[:34]}, {str(time)[5:].replace('T', ' ')}: {what}", _by_variant(means, "value")
                )
            )
    return drawn


def _by_variant(table: pd.DataFrame, column: str) -> dict[str, list[float]]:
    return {str(name): [float(value) for value in rows[column]] for name, rows in table.groupby("variant", sort=False)}


def experiment_report(results: Results) -> str:
    table, plan = results.table(), results.plan
    shown = (
        table.drop(columns="run")
        .assign(digest=table.digest.map(lambda digest: str(digest)[:12], na_action="ignore"))
        .dropna(axis=1, how="all")
    )
    about = (
        f"{len(table)} runs of {plan['hours']:g} game hours. Bands and bars are 95% intervals of the mean over seeds."
    )
    rows = shown.convert_dtypes().astype(object).fillna("").to_numpy().tolist()
    minds = sorted(set(table["mind"].dropna())) if "mind" in table else []
    return _page(plan["title"], about, minds, [], experiment_plots(results), [("Runs", list(shown.columns), rows)])


def _page(title: str, about: str, minds: list[str], before: list[Table], drawn: list[str], after: list[Table]) -> str:
    template = jinja2.Template(Path(__file__).with_name("report.html").read_text("utf-8"), autoescape=True)
    return str(
        template.render(title=title, about=about, minds=minds, before=before, pictures=map(picture, drawn), after=after)
    )

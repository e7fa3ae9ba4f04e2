"""A report on a run or an experiment, as one HTML file that needs nothing else."""

import base64
import math
from pathlib import Path
from typing import Any

import jinja2

from townsfolk.analysis.history import History
from townsfolk.analysis.relationships import ties
from townsfolk.analysis.report import report
from townsfolk.analysis.spread import trace
from townsfolk.figures import money
from townsfolk.runs.folder import RunFolder
from townsfolk.runs.vectors import matcher_for
from townsfolk.storytelling.playback.page import playback_html
from townsfolk.study import plots
from townsfolk.study.believability import PERSON, ratings
from townsfolk.study.evaluation import latest
from townsfolk.study.experiment_plots import Wording, effect_plots, effect_rows, experiment_plots
from townsfolk.study.results import Results

Table = tuple[str, list[str], list[list[Any]]]
"""Its title, headings and rows."""


def picture(svg: str) -> str:
    """An SVG as a data URL."""
    return f"data:image/svg+xml;base64,{base64.b64encode(svg.encode()).decode()}"


def run_report(run: RunFolder) -> str:
    """A page in which a run is played back beside its story, over its figures."""
    figures, history, scenario = report(run), History(run), run.scenario
    names, first, life = list(scenario.ages), scenario.first_minute, figures["life"]
    drawn = []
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
    known = [(*tie.pair, 0.6 + math.sqrt(tie.lines) / 2) for tie in ties(history)]
    drawn.append(plots.ring("Who knows whom", names, known))  # Last, so that each topic's two pictures share a row.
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
    before: list[Table] = [
        ("Figures", [], facts),
        ("News", ["Topic", "Knew", "Know", "Came", "Leaked by", "Invented by"], news),
    ]
    after = [*evaluation_tables(latest(run)), *rating_tables(ratings(run))]
    minds, is_mixed = [figures["minds_described"]], figures["mixed"]
    return _page(scenario.title, scenario.description, minds, is_mixed, before, drawn, after, playback_html(history))


def evaluation_tables(found: dict[str, Any] | None, say: Wording = str.format) -> list[Table]:
    """The tables of an evaluation's social measures, and the paper's figures if they apply."""
    if not found or "density" not in found:
        return []

    def news(name: str, first: int, count: int, everyone: int) -> list[str]:
        return [
            say("Know {topic}", topic=name),
            say("{first}, then {count} of {all}", first=first, count=count, all=everyone),
        ]

    def turnout(name: str, count: int, invited: int) -> list[str]:
        return [say("Came to {topic}", topic=name), say("{count} of {all} invited", count=count, all=invited)]

    def density(start: float, now: float) -> list[str]:
        return [say("Density"), say("{start:.3f}, then {now:.2f}", start=start, now=now)]

    rows = []
    for name, topic in found["topics"].items():
        rows.append(news(name, len(topic["knew_at_start"]), len(topic["know"]), found["agents"]))
        if topic["invited"] is not None:
            rows.append(turnout(name, len(topic["attended"]), len(topic["invited"])))
    rows.append(density(found["density"]["start"], found["density"]["now"]))
    invented = {"topics": say("Invented answers on topics"), "acquaintances": say("Invented answers on acquaintances")}
    rows += [
        [
            invented[what],
            say("nobody said yes") if rate is None else say("{rate:.1%} of those that said yes", rate=rate),
        ]
        for what, rate in found["invented_rate"].items()
    ]
    tables: list[Table] = [(say("What they say they know, checked against their memories"), [], rows)]
    if paper := found["paper"]:
        names = {"candidacy": say("the candidacy"), "party": say("the party")}
        quoted = [news(name, paper[key]["knew_at_start"], paper[key]["know"], 25) for key, name in names.items()]
        quoted += [
            turnout(names["party"], paper["party"]["attended"], paper["party"]["invited"]),
            density(**paper["density"]),
            [invented["acquaintances"], f"{paper['invented_acquaintances']:.1%}"],
        ]
        tables.append((say("For reference, {paper}", paper=paper["about"]), [], quoted))
    return tables


def rating_tables(found: dict[str, dict[str, dict[str, float]]], say: Wording = str.format) -> list[Table]:
    """A table of believability ratings for each judge."""
    return [
        (
            say("Believability, ranked by people") if judge == PERSON else say("Believability, {judge}", judge=judge),
            [say("Condition"), say("Rating"), say("Rankings")],
            [[name, f"{row['rating']:.1f} ± {row['deviation']:.1f}", row["rankings"]] for name, row in own.items()],
        )
        for judge, own in found.items()
    ]


def experiment_report(results: Results) -> str:
    """An experiment's report, as HTML."""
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
    runs: Table = ("Runs", list(shown.columns), rows)
    findings = results.findings()
    effects: Table = (f"Effects against {findings.control}, paired by seed", *effect_rows(findings))
    drawn = [*experiment_plots(results, findings), *effect_plots(findings)]
    return _page(plan["title"], about, minds, "rehearsed" in table, [effects], drawn, [runs])


def _page(
    title: str,
    about: str,
    minds: list[str],
    is_mixed: bool,
    before: list[Table],
    drawn: list[str],
    after: list[Table],
    playback: str = "",
) -> str:
    template = jinja2.Template(Path(__file__).with_name("report.html").read_text("utf-8"), autoescape=True)
    return str(
        template.render(
            title=title,
            about=about,
            minds=minds,
            is_mixed=is_mixed,
            playback=playback,
            before=before,
            pictures=map(picture, drawn),
            after=after,
        )
    )

"""Plans on a timeline, and curves over time. Time is plotted in game minutes, which no time zone can shift."""

from collections import Counter
from typing import Any

import altair as alt
import pandas as pd

from townsfolk.api.times import DAY, clock
from townsfolk.api.views.life import Plan
from townsfolk.api.views.relationships import Relationships
from townsfolk.api.views.spread import TopicSpread
from townsfolk_studio.graphs.networks import STANCE_COLOURS
from townsfolk_studio.i18n.labels import t, translatable
from townsfolk_studio.i18n.wrapping import wrapped

_CLOCK = "pad(floor(datum.value % 1440 / 60) + '', 2, '0', 'left') + ':00'"
_BAR_WIDTH = "(scale('x', datum.end) - scale('x', datum.start))"
_LABEL_FIT: dict[str, Any] = {
    "limit": alt.ExprRef(f"datum.is_step ? 0 : max(1, {_BAR_WIDTH} - 2)"),
    "opacity": alt.ExprRef(f"{_BAR_WIDTH} < (datum.is_step ? 9 : 48) ? 0 : 1"),
    "dy": alt.ExprRef("-6 * (length(split(datum.label, '\\n')) - 1)"),
}
"""Centres a plan's label on its bar, and hides it if the bar is too thin, at any width of page and any zoom."""
_CURVES = {
    translatable("know it"): "#2e2a24",
    translatable("last asserted"): STANCE_COLOURS["asserts"],
    translatable("last denied"): STANCE_COLOURS["denies"],
    translatable("last doubted"): STANCE_COLOURS["doubts"],
}


def _colours() -> dict[str, str]:
    return {t(curve): colour for curve, colour in _CURVES.items()}


def _time_axis(field: str, first: int, last: int, most_ticks: int) -> alt.X:
    """An axis of game minutes that is labelled with hours, and with the day's number at each midnight."""
    spacings = (hours * 60 for hours in (1, 2, 3, 6, 12, 24, 48, 96))
    spacing = next((minutes for minutes in spacings if (last - first) / minutes <= most_ticks), 7 * DAY)
    first_tick = first + -first % spacing
    day = t("Day {day}", day="' + (datum.value / 1440 + 1) + '")
    label = f"datum.value % 1440 ? {_CLOCK} : '{day}'"
    axis = alt.Axis(values=list(range(first_tick, last + 1, spacing)), labelExpr=label, title=None)
    return alt.X(f"{field}:Q", scale=alt.Scale(domain=[first, last], nice=False), axis=axis)


def plan_chart(plan: Plan, now: int) -> Any:
    """Blocks, hours and steps, one under the other, with a line at the present. It can be zoomed."""
    levels: dict[str, Any] = {t("Blocks"): plan.day.blocks, t("Hours"): plan.hours, t("Steps"): plan.steps}
    rows = [
        {
            "level": level,
            "start": part.start,
            "end": part.end,
            "middle": (part.start + part.end) / 2,
            "when": f"{clock(part.start)}–{clock(part.end)}",
            "what": part.activity,
            "where": getattr(part, "person", "") or part.place,
            "site": getattr(part, "person", "") or part.place.split("/")[0],
            "is_step": parts is plan.steps,
            "label": part.emoji if parts is plan.steps else _fitted(part.activity, (part.end - part.start) // 5),
        }
        for level, parts in levels.items()
        for part in parts
    ]
    span = plan.day.wakes, plan.day.sleeps, 18
    tips = {"when": t("When"), "what": t("What"), "where": t("Where")}
    base = alt.Chart(pd.DataFrame(rows)).encode(
        y=alt.Y("level:N", sort=list(levels), title=None),
        tooltip=[alt.Tooltip(field, title=title) for field, title in tips.items()],
    )
    colour = alt.Color("site:N", scale=alt.Scale(scheme="pastel1"), legend=alt.Legend(orient="bottom", title=None))
    bars = base.mark_bar(stroke="#fbf8f1", cornerRadius=3, clip=True).encode(
        x=_time_axis("start", *span), x2="end", color=colour
    )
    labels = base.mark_text(fontSize=11, lineHeight=12, lineBreak="\n", clip=True, **_LABEL_FIT).encode(
        x=_time_axis("middle", *span), text="label"
    )
    present = (
        alt.Chart(pd.DataFrame({"now": [now]}))
        .mark_rule(color="#b4532a", size=2, clip=True)
        .encode(x=_time_axis("now", *span))
    )
    return (bars.interactive(bind_y=False) + labels + present).properties(height=250)


def _fitted(text: str, columns: int) -> str:
    return "\n".join(wrapped(text, max(columns, 10), 3))


def density_chart(network: Relationships, end: int) -> Any:
    """The share of pairs who know each other, on an axis that runs to the minute `end`."""
    frame = pd.DataFrame([*network.density_curve, (network.minute, network.density)], columns=["minute", "density"])
    share = alt.Y("density:Q", scale=alt.Scale(domain=[0, 1]), title=None)
    line = alt.Chart(frame).mark_line(interpolate="step-after", color="#b4532a")
    return line.encode(x=_time_axis("minute", network.density_curve[0][0], end, 5), y=share).properties(height=170)


def spread_curves(spread: TopicSpread, first: int) -> pd.DataFrame:
    """How many know, and how many last asserted, denied or doubted it, at each minute when one of those changed."""
    learned = Counter(max(first, memory.minute) for memory in spread.learned.values())
    said: dict[int, dict[str, str]] = {}
    for told in spread.told:
        said.setdefault(told.time, {})[told.teller] = told.stance
    rows = []
    knowing = 0
    latest_stances: dict[str, str] = {}
    for minute in sorted({first, spread.minute, *learned, *said}):
        knowing += learned[minute]
        latest_stances |= said.get(minute, {})
        holding = Counter(latest_stances.values())
        counts = [knowing, *(holding[stance] for stance in STANCE_COLOURS)]
        rows += [(minute, curve, count) for curve, count in zip(_colours(), counts, strict=True)]
    return pd.DataFrame(rows, columns=["minute", "curve", "people"])


def spread_chart(spread: TopicSpread, first: int, end: int, people: int) -> Any:
    """The curves of `spread_curves`, on axes that run to the minute `end` and to the number of `people`."""
    scale = alt.Scale(domain=list(_colours()), range=list(_colours().values()))
    count = alt.Y("people:Q", scale=alt.Scale(domain=[0, people]), axis=alt.Axis(tickMinStep=1, format="d"), title=None)
    colour = alt.Color("curve:N", scale=scale, legend=alt.Legend(orient="bottom", title=None, columns=2))
    line = alt.Chart(spread_curves(spread, first)).mark_line(interpolate="step-after")
    return line.encode(x=_time_axis("minute", first, end, 5), y=count, color=colour).properties(height=300)


def paired_chart(curves: dict[str, pd.DataFrame], first: int, end: int, most: float) -> Any:
    """The same curves for each of two runs, the second dashed. Each frame has `minute`, `curve` and a value."""
    frame = pd.concat(
        part.set_axis(["minute", "curve", "value"], axis=1).assign(run=run) for run, part in curves.items()
    )
    shown = [name for name in frame.curve.unique() if frame[frame.curve == name].value.max() > 0]
    scale = alt.Scale(domain=shown, range=[_colours().get(name, "#b4532a") for name in shown])
    legend = alt.Legend(orient="bottom", title=None, symbolType="stroke", labelLimit=260)
    return (
        alt.Chart(frame[frame.curve.isin(shown)])
        .mark_line(interpolate="step-after", opacity=0.85)
        .encode(
            x=_time_axis("minute", first, end, 6),
            y=alt.Y("value:Q", scale=alt.Scale(domain=[0, most]), title=None),
            color=alt.Color("curve:N", scale=scale, legend=legend),
            strokeDash=alt.StrokeDash(
                "run:N", scale=alt.Scale(domain=list(curves), range=[[1, 0], [5, 4]]), legend=legend
            ),
        )
        .properties(height=260)
    )


def density_curve(network: Relationships) -> pd.DataFrame:
    """The share of pairs who know each other, as `paired_chart` takes it."""
    points = (*network.density_curve, (network.minute, network.density))
    rows = [(minute, t("density"), share) for minute, share in points]
    return pd.DataFrame(rows, columns=["minute", "curve", "share"])

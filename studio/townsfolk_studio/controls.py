"""Controls that more than one page has."""

from typing import Any

import streamlit as st

from townsfolk.runs.options import Options

SPEEDS: dict[str, float | None] = {"Slow": 1, "Brisk": 5, "Fast": 20, "Flat out": None}
SPEED_HELP = "1, 5 or 20 game minutes a second, or as fast as the mind answers. Time when everyone sleeps is skipped."


def model_fields(given: Options | None = None) -> dict[str, Any]:
    """Returns options for a run on the model mind."""
    base_url = st.text_input(
        "Server address",
        given.base_url or "" if given else "",
        placeholder="http://localhost:11434/v1",
        help="Any OpenAI-compatible server. Left empty, it is OpenAI's. The key comes from OPENAI_API_KEY.",
    )
    model = st.text_input(
        "Model", given.model or "" if given else "", placeholder="The name that the server knows it by"
    )
    left, right = st.columns(2)
    concurrency = left.number_input("Calls at once", 1, 1024, given.concurrency if given else 8)
    budget = right.number_input(
        "Token budget", 1, value=given.token_budget if given else None, step=100_000, placeholder="No limit",
        help="The run pauses before it spends more.",
    )  # fmt: skip
    return {
        "mind": "model",
        "base_url": base_url.strip() or None,
        "model": model.strip() or None,
        "concurrency": concurrency,
        "token_budget": budget,
    }

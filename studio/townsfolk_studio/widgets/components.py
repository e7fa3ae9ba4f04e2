"""Components in plain JavaScript, from the files in web/."""

from functools import cache
from pathlib import Path
from typing import Any

import streamlit as st

_WEB = Path(__file__).parents[1] / "web"


@cache
def component(name: str, html: str = '<div id="root"></div>', scripts: tuple[str, ...] = ()) -> Any:
    """The component whose script, and style sheet if it has one, are web/NAME.js and web/NAME.css.

    `scripts` names others that its own uses. They are put before it, since a component is one module.
    """
    css = _WEB / f"{name}.css"
    js = "\n".join((_WEB / f"{script}.js").read_text("utf-8") for script in (*scripts, name))
    return st.components.v2.component(name, html=html, css=css.read_text("utf-8") if css.exists() else None, js=js)

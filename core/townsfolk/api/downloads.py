"""Tables and reports as the contents of files, for a client that offers them to download."""

import codecs
import tempfile
from pathlib import Path
from typing import Any

from townsfolk.analysis import tables
from townsfolk.api.runs import Run
from townsfolk.home import slug
from townsfolk.study import sharing

__all__ = ["TABLE_NAMES", "frame_as_csv", "run_report", "slug", "table_as_csv"]

TABLE_NAMES = tuple(tables.TABLES)


def frame_as_csv(frame: Any) -> bytes:
    """A DataFrame, for a spreadsheet to open."""
    return _marked(tables.frame_as_csv(frame).encode())


def table_as_csv(run: Run, table: str) -> bytes:
    """One of the run's tables, as `export` writes it, for a spreadsheet to open."""
    with tempfile.TemporaryDirectory() as scratch:
        file = Path(scratch, "table.csv")
        run.export(table, file)
        return _marked(file.read_bytes())


def run_report(run: Run) -> str:
    """A report on the run, as one HTML page."""
    return sharing.run_report(run.folder)


def _marked(csv: bytes) -> bytes:
    """Without a byte-order mark, Excel reads a file in the system's own encoding, which is right only for ASCII."""
    return csv if csv.isascii() else codecs.BOM_UTF8 + csv

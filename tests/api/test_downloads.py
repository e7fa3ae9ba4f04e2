"""What a client offers to download."""

import codecs

import pandas as pd

from townsfolk.api.downloads import frame_as_csv, table_as_csv


def test_a_download_has_a_byte_order_mark_if_excel_needs_one_and_an_export_never_has(hamlet_run, tmp_path):
    run = hamlet_run.fork()
    run.whisper("Zed", "今晚有灯会")
    run.export("audit", tmp_path / "audit.csv")
    exported = (tmp_path / "audit.csv").read_bytes()
    assert exported.startswith(b"time,") and table_as_csv(run, "audit") == codecs.BOM_UTF8 + exported
    assert frame_as_csv(pd.DataFrame({"name": ["王小明"]})) == "name\n王小明\n".encode("utf-8-sig")
    assert frame_as_csv(pd.DataFrame({"name": ["Ann"]})) == b"name\nAnn\n"

import shutil
import subprocess
import sys

import townsfolk


def test_an_idle_run_is_searched_through_a_worker_that_gives_way(hamlet, hamlet_run):
    run = townsfolk.run(hamlet, hours=9, embedder="ngram")
    shutil.rmtree(run.path / "memory")
    code = f"import sys, townsfolk; run = townsfolk.Run({str(run.path)!r}); "
    code += "print(run.search('otter weir')[0].text, 'chromadb' in sys.modules)"
    assert (
        subprocess.run([sys.executable, "-c", code], capture_output=True, text=True).stdout
        == "An otter lives under the weir. False\n"
    )
    assert run.status == "finished"

    found = run.search(
        "harvest dance", agent="vic", kinds="conversation", since="2031-09-04 07:00", until="2031-09-04 12:00"
    )
    assert "harvest dance" in found[0].text
    assert {(item.agent, item.kind, 420 <= item.minute <= 720) for item in found} == {
        ("Vic Stone", "conversation", True)
    }
    assert run.resume(hours=42).digest == hamlet_run.digest


def test_deleting_a_run_leaves_what_is_not_its_own(hamlet):
    run = townsfolk.run(hamlet, hours=1, embedder="ngram")
    run.search("otter")
    (run.path / "notes.txt").write_text("Mine.")
    run.delete()
    assert [path.name for path in run.path.iterdir()] == ["notes.txt"]

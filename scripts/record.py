"""Makes the recording that the home page offers: a run of Plum Supper on a real model, kept as it came.

python scripts/record.py FOLDER MODEL   runs in FOLDER, or goes on with the run that is there

MODEL is as `--local` takes it.
"""

import sys
import zipfile
from pathlib import Path

import townsfolk
from townsfolk.api.recording import RECORDING


def record(folder: str, model: str) -> None:
    if not Path(folder).exists():
        # The n-grams, so that it can be searched and traced with no download.
        townsfolk.Run.create("plum-supper", folder, seed=0, local=model, rehearse="steps", embedder="ngram").close()
    with townsfolk.Run(folder) as run:
        if run.status != "finished" and run.resume().status != "finished":
            sys.exit(run.reason)
    # The Chroma store is left out: the journal refills it.
    with zipfile.ZipFile(RECORDING, "w", zipfile.ZIP_DEFLATED) as archive:
        for file in sorted([*run.path.glob("journal.sqlite*"), *run.path.glob("scenario/**/*.*")]):
            archive.write(file, file.relative_to(run.path))
    print(f"{RECORDING}: {RECORDING.stat().st_size / 1e6:.1f} MB")


if __name__ == "__main__":
    record(*sys.argv[1:])

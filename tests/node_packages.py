"""The JavaScript packages of `package.json`, which `npm ci` installs."""

import shutil

from towns import ROOT, unavailable


def installed(name):
    """The package's folder. Without it, or without Node, the test cannot be run."""
    if not shutil.which("node"):
        unavailable("Node.js is not installed.")
    if not (folder := ROOT / "node_modules" / name).is_dir():
        unavailable(f"The npm package {name} is not installed. Run `npm ci` in the clone.")
    return folder

"""Making scenarios, and handing them on."""

import warnings
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

from townsfolk.authoring import audition as hearing
from townsfolk.authoring import generate_town, user_scenarios
from townsfolk.authoring.model_drafts import Drafter
from townsfolk.errors import InputError
from townsfolk.home import save, user_path
from townsfolk.runs.open_minds import open_model, release_local_model, require_local_model
from townsfolk.runs.options import Options
from townsfolk.runs.plugins import Plugins, split_plugins
from townsfolk.runs.resolve_options import trust_servers_in, with_choices
from townsfolk.runs.towns import open_own_mind
from townsfolk.scenario.folder import require_unused
from townsfolk.world.check import check


def pack(scenario: str | Path, out: str | Path) -> None:
    """Writes the scenario as one file, to hand to someone."""
    save(user_path(out), user_scenarios.pack_bytes(scenario))


def generate(people: int, out: str | Path | None = None, *, seed: int = 0, title: str | None = None) -> Path:
    """Fills a town from the templates. Returns its folder, by default a new one among the user's scenarios."""
    return user_scenarios.save_new_scenario(
        generate_town.generate(people, seed, title), user_path(out) if out else None
    )


def drafter(wish: str, **options: Any) -> Drafter:
    """For the `profile`, the `local` model, or the `model` and `base_url`, given."""
    chosen = _options(options | {"mind": "model"})
    return Drafter(open_model(chosen), wish, chosen.seed)


def draft(
    wish: str, out: str | Path | None = None, *, progress: Callable[[int, int], object] | None = None, **options: Any
) -> Path:
    """Has a model draft a town from one sentence. Returns its folder."""
    folder = user_path(out) if out else None
    if folder:
        require_unused(folder)
    writer = drafter(wish, **options)
    try:
        files = writer.town(progress)
    finally:
        release_local_model(with_choices(Options(hours=1), options))
    for note in writer.notes:
        warnings.warn(note, stacklevel=2)
    return user_scenarios.save_new_scenario(files, folder)


def audition(
    scenario: str | Path, name: str, question: str, earlier: Sequence[tuple[str, str]] = (), **options: Any
) -> str:
    """A persona's answer, before any run. `earlier` holds the questions and answers so far."""
    plugins, options = split_plugins(options)
    if plugins.get("retriever") or plugins.get("faculties"):
        raise InputError("An audition takes a mind of your own, but no retriever or faculty.")
    own_mind = open_own_mind(Plugins(**plugins))
    return hearing.audition(check(scenario), name, question, _options(options), earlier, own_mind)


def _options(given: dict[str, Any]) -> Options:
    chosen = with_choices(Options(hours=1), given)
    require_local_model(chosen)
    trust_servers_in(given)
    return chosen

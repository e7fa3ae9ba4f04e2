"""The commands that step into a run, fork it, compare it and replay it."""

import sys
import warnings
from pathlib import Path
from typing import Annotated, Any

import yaml
from typer import Argument, Context, Option

import townsfolk
from townsfolk.cli import printing
from townsfolk.cli.arguments import (
    At,
    BaseUrl,
    Faculty,
    Hours,
    Json,
    Local,
    Mind,
    Model,
    Profile,
    Rehearse,
    Retriever,
    RunArgument,
    Topics,
    Yes,
    app,
    given,
)
from townsfolk.cli.local_models import fetch_local_model
from townsfolk.errors import InputError

Role = Annotated[str | None, Option("--as", metavar="ROLE", help='Who is asking, such as "a reporter".')]
_MOVES = "Type to speak. /go PLACE, /to NAME: WORDS, /wait [MINUTES], /look, /leave"


@app.command()
def ask(
    run: RunArgument,
    name: Annotated[str, Argument(help='The agent, or "everyone" for a CSV table.')],
    questions: Annotated[list[str], Argument(metavar="QUESTION...", help="Several make one interview.")],
    at: At = None,
    role: Role = None,
    memories: Annotated[bool, Option("--memories", help="Print the memories behind each answer.")] = False,
    remember: Annotated[bool, Option("--remember", help="Have the agent remember the interview.")] = False,
    mind: Mind = None,
    retriever: Retriever = None,
    yes: Yes = False,
) -> None:
    """Interview an agent. It leaves the story unchanged, unless you ask that they remember it."""
    with townsfolk.Run(run, mind=mind, retriever=retriever) as opened:
        fetch_local_model({"mind": mind}, yes, opened.options)
        minds = _minds_of(opened)
        if name.strip().lower() == "everyone":
            if len(questions) > 1 or remember:
                raise InputError("Everyone can be asked one question, and does not remember it.")
            answers = opened.ask_everyone(questions[0], at, role=role)
            print(f"Simulated characters ({minds}):", file=sys.stderr)
            return printing.print_csv(answers if memories else answers.drop(columns="memories"))
        interview = opened.interview(name, at, role=role)
        print(printing.plain(f"{interview.name}, a simulated character ({minds}):"), file=sys.stderr)
        for question in questions:
            answer = interview.ask(question)
            print(printing.plain("\n".join([answer.answer, *(f"  - {m.text}" for m in answer.memories if memories)])))
        if remember:
            interview.remember()
            _say_when(opened)


def _minds_of(run: "townsfolk.Run") -> str:
    return printing.plain(", ".join(map(str, run.minds_in_use)))


@app.command()
def whisper(run: RunArgument, name: Annotated[str, Argument(help="An agent or a tag.")], text: str) -> None:
    """Be an agent's inner voice."""
    _intervene(run, {"whisper": {"to": [name], "text": text}})


@app.command("set")
def set_(run: RunArgument, thing: Annotated[str, Argument(metavar="OBJECT")], state: str) -> None:
    """Change an object's state. Only those who see it learn of it."""
    _intervene(run, {"set": {"object": thing, "state": state}})


@app.command()
def announce(
    run: RunArgument,
    text: str,
    to: Annotated[list[str] | None, Option(help="A place, a tag or an agent; by default everyone.")] = None,
    sender: Annotated[str | None, Option("--from", help="The agent whom it comes from.")] = None,
) -> None:
    """Announce something to a place, to some people or to the whole town."""
    _intervene(run, {"announce": {"text": text, "to": to or ["everyone"], "from": sender}})


@app.command()
def intervene(
    run: RunArgument, order: Annotated[str, Argument(help='As in scenario.yaml, such as "lock: Library".')]
) -> None:
    """Do anything that a scenario can schedule."""
    try:
        written = yaml.load(order, yaml.BaseLoader)
    except (yaml.YAMLError, RecursionError) as error:
        raise InputError(f"That is not valid YAML: {getattr(error, 'problem', 'it cannot be read')}.") from error
    if not isinstance(written, dict):
        raise InputError('Write it as in scenario.yaml, such as "lock: Library".')
    _intervene(run, written)


def _intervene(run: Path, order: dict[str, Any]) -> None:
    with townsfolk.Run(run) as opened:
        opened.intervene(order)
        _say_when(opened)


def _say_when(run: "townsfolk.Run") -> None:
    later = f"It takes effect at {run.now:%Y-%m-%d %H:%M}, once the run goes on: {printing.resume_command(run)}"
    print("It takes effect at the next game minute." if run.status == "running" else later, file=sys.stderr)


@app.command()
def visit(
    run: RunArgument,
    name: Annotated[str, Argument(help="A new name, or an agent to take over.")],
    role: Annotated[str, Option("--as", metavar="ROLE", help='What you are, such as "a reporter".')] = "",
    place: Annotated[str | None, Option(help="Where to begin.")] = None,
    new: Annotated[bool, Option("--new", help="Be a new character, even with an agent's first name.")] = False,
    mind: Mind = None,
    retriever: Retriever = None,
    faculty: Faculty = None,
    yes: Yes = False,
) -> None:
    """Walk into the town and talk. The clock waits while you type."""
    with townsfolk.Run(run) as opened:
        fetch_local_model({"mind": mind}, yes, opened.options)
    with (
        townsfolk.Run(run, mind=mind, retriever=retriever, faculty=faculty) as opened,
        opened.visit(name, about=role, place=place, new=new) as you,
    ):
        print(f"Everyone here is a simulated character ({_minds_of(opened)}).\n{_MOVES}", file=sys.stderr)
        printing.print_surroundings(opened.now, you.look())
        for typed in filter(None, map(str.strip, sys.stdin)):
            word, _, rest = typed.partition(" ")
            if word == "/leave":
                break
            try:
                if word == "/go":
                    heard = you.walk(rest)
                elif word == "/to":
                    heard = you.say(rest.partition(":")[2], rest.partition(":")[0])
                elif word == "/wait" and (not rest or rest.isdecimal()):
                    heard = you.wait(int(rest or 10))
                elif word.startswith("/") and word != "/look":
                    raise InputError(_MOVES)
                else:
                    heard = [] if word == "/look" else you.say(typed)
            except InputError as error:
                print(printing.plain(str(error)), file=sys.stderr)
                continue
            for line in heard:
                print(
                    printing.plain(f"{line.speaker}: {line.text}" + (f" ({line.act})" if line.act else "")), flush=True
                )
            if word in ("/go", "/wait", "/look"):
                printing.print_surroundings(opened.now, you.look())
            elif silence := you.silence():
                print(printing.plain(str(silence)), file=sys.stderr)


@app.command()
def fork(
    call: Context,
    run: RunArgument,
    at: Annotated[str | None, Option(metavar="TIME", help="The fork's first minute; by default the present.")] = None,
    out: Annotated[Path | None, Option(help="The fork's folder; by default a new one under TOWNSFOLK_HOME.")] = None,
    hours: Hours = None,
    seed: Annotated[int | None, Option(help="Another seed, from then on.")] = None,
    mind: Mind = None,
    retriever: Retriever = None,
    faculty: Faculty = None,
    profile: Profile = None,
    model: Model = None,
    base_url: BaseUrl = None,
    local: Local = None,
    rehearse: Rehearse = None,
    yes: Yes = False,
    setting: Annotated[
        list[str] | None, Option(metavar="NAME=VALUE", help="Change a setting. May be repeated.")
    ] = None,
    persona: Annotated[
        list[str] | None,
        Option(metavar="NAME.KEY=VALUE", help='Change a persona, as in "Ben.traits=bold, rude". May be repeated.'),
    ] = None,
    drop: Annotated[
        bool, Option("--drop-interventions", help="Leave out the live interventions that the run had later.")
    ] = False,
) -> None:
    """Make a paused copy of a run at a past moment. The run itself is untouched."""
    settings = {name.strip(): value.strip() for name, _, value in (pair.partition("=") for pair in setting or ())}
    options = given(call, "run", "at", "out", "setting", "persona", "drop")
    personas = _persona_changes(persona or [])
    with townsfolk.Run(run) as parent:
        if local or profile:
            fetch_local_model(options, yes, parent.options)
    with (
        townsfolk.Run(run) as parent,
        parent.fork(at, out, settings=settings, personas=personas, keep_interventions=not drop, **options) as made,
    ):
        print(f"Forked at {made.now:%Y-%m-%d %H:%M}. To go on: {printing.resume_command(made)}")
        if notice := made.folder.new_rules_notice():
            warnings.warn(notice, stacklevel=1)


def _persona_changes(pairs: list[str]) -> dict[str, dict[str, Any]]:
    """A value in brackets or braces is read as YAML, and any other as it stands."""
    changes: dict[str, dict[str, Any]] = {}
    for pair in pairs:
        target, equals, value = pair.partition("=")
        name, dot, key = target.rpartition(".")
        if not (equals and dot):
            raise InputError(f'Write --persona as NAME.KEY=VALUE, such as "Ben.traits=bold", and not "{pair}".')
        try:
            read = yaml.load(value, yaml.BaseLoader) if value.lstrip().startswith(("[", "{")) else value.strip() or None
        except yaml.YAMLError:
            raise InputError(f'The brackets in "{pair}" cannot be read as YAML.') from None
        changes.setdefault(name.strip(), {})[key] = read
    return changes


@app.command()
def compare(
    run: RunArgument,
    other: Annotated[Path, Argument(metavar="RUN2", help="Another run's folder.")],
    as_json: Json = False,
    topic: Topics = None,
) -> None:
    """Show where two runs part, whose days differ, and how their topics fared."""
    with townsfolk.Run(run) as one, townsfolk.Run(other) as two:
        (printing.print_json if as_json else printing.print_comparison)(one.compare(two, topic or ()))


@app.command()
def replay(run: RunArgument, retriever: Retriever = None, faculty: Faculty = None) -> None:
    """Check a run against its digest, execute it again from its recorded replies, and fail at the first difference."""
    with townsfolk.Run(run, retriever=retriever, faculty=faculty) as opened:
        with printing.progress_bar(opened.scenario) as progress, warnings.catch_warnings(action="ignore"):
            replayed = opened.replay(progress=progress)
        print(printing.plain(f"{replayed.checked}\nDigest {replayed}"))

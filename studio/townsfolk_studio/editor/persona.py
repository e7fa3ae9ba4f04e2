"""One persona's form."""

import re
from collections.abc import Callable
from functools import partial

import streamlit as st

import townsfolk
from townsfolk.api.downloads import slug
from townsfolk.api.editing import people
from townsfolk.api.editing.files import Data, Files, records, text_at, texts_at, with_value
from townsfolk.api.importing import card_bytes
from townsfolk_studio.editor.deletion import show_delete_button
from townsfolk_studio.editor.form import Form
from townsfolk_studio.editor.state import Editor
from townsfolk_studio.editor.timelines import day_timeline
from townsfolk_studio.i18n.feelings import DEGREES, liking_in_words, trust_in_words
from townsfolk_studio.i18n.labels import t, translatable
from townsfolk_studio.map.sprites import Look, person_url
from townsfolk_studio.widgets.components import component
from townsfolk_studio.widgets.errors import errors_shown
from townsfolk_studio.widgets.markup import bubble, literal
from townsfolk_studio.widgets.tabs import show_tabs

TABS = {
    translatable("Who they are"): (
        "name",
        "age",
        "traits",
        "tags",
        "attributes",
        "voice",
        "background",
        "currently",
        "goals",
        "home",
        "avatar",
        "has",
        "money",
    ),
    translatable("Their day"): ("wakes", "sleeps", "sleep", "routine", "starts_at"),
    translatable("What they know"): ("relationships", "feelings", "memories", "knows"),
    translatable("Secrets"): ("secrets",),
    translatable("Talk to them"): (),
}
_LOOKS = 24


def look_in(editor: Editor, persona: Data) -> Look:
    """How a persona that is being edited is drawn. A field that is wrong counts as left out."""

    def number(field: str) -> int:
        text = text_at(persona, field)
        return int(text) if text.isdecimal() and len(text) < 9 else 0

    picture = people.avatar_file(editor.draft.folder, persona)
    return Look(text_at(persona, "name"), number("age") or None, number("look"), picture)


def show_persona(editor: Editor, file: str) -> None:
    """The persona in that file: their picture and name, over their tabs."""
    form = Form(editor, file)
    with st.container(horizontal=True, vertical_alignment="center"):
        st.html(f'<img src="{person_url(look_in(editor, form.data))}" alt="" width="44">', width="content")
        st.subheader(literal(text_at(form.data, "name") or file), anchor=False, width="content")
        st.space("stretch")
        name = text_at(form.data, "name")
        card = partial(card_bytes, editor.draft.folder, name)
        st.download_button(
            t("Export card"),
            card,
            f"{slug(name)}.png",
            type="tertiary",
            disabled=not editor.draft.checked.ok,
            on_click="ignore",
        )
        _show_looks(form)
        show_delete_button(
            editor,
            file,
            lambda: people.mentions_of_persona(editor.files, file),
            lambda files: people.delete_persona(files, file),
        )
    form.show_problems(only_its_own=True)
    shows = (_show_who, _show_day, _show_knowledge, _show_secrets, _show_audition)
    show_tabs("persona-tab", dict(zip(map(t, TABS), shows, strict=True)), form)


def _show_looks(form: Form) -> None:
    def choose(number: int) -> None:
        def change(files: Files) -> Files:
            files = with_value(files, form.file, ("avatar",), None)
            return with_value(files, form.file, ("look",), number)

        form.editor.apply(change)

    def upload() -> None:
        if picture := st.session_state[form.key("upload")]:
            name, content = people.avatar(picture.getvalue())
            form.editor.apply(lambda files: with_value(files, form.file, ("avatar",), name), assets={name: content})

    popover = st.popover(t("Look"), key="look", on_change="rerun")
    if popover.open:
        with popover, st.container(width=430):
            age = look_in(form.editor, form.data).age
            cards = [
                (str(n), t("Look {number}", number=n), person_url(Look("", age, n)), False)
                for n in range(1, _LOOKS + 1)
            ]
            data = {"cards": cards, "chosen": text_at(form.data, "look"), "bare": True}
            component("gallery")(
                key="looks", data=data, on_pick_change=lambda: choose(int(st.session_state["looks"].get("pick") or 0))
            )
            kinds = [ending.removeprefix(".") for ending in people.PICTURE_SUFFIXES]
            st.file_uploader(
                t("Or a picture of your own"),
                kinds,
                key=form.key("upload"),
                on_change=form.editor.attempt,
                args=(upload,),
            )


def _admitting(form: Form, field: str) -> Callable[[str | None], object]:
    """What saves a place in that field, and lets the persona into it."""
    keys = (*form.keys, field)
    return lambda place: form.editor.apply(lambda files: people.set_place(files, form.file, keys, place))


def _show_who(form: Form) -> None:
    editor = form.editor
    name, age, home = form.columns(3, 1, 3)
    name.name(lambda typed: editor.rename(partial(people.rename_persona, file=form.file, name=typed), typed))
    age.line("age", t("Age"))
    home.one("home", t("Home"), editor.names.places, save=_admitting(form, "home"))
    traits, tags = form.columns(1, 1)
    traits.words("traits", t("Traits"))
    tags.words("tags", t("Tags"), editor.names.tags, t("Groups, such as staff"))
    left, right = form.columns(1, 1)
    left.prose("background", t("Background"), t("Who they are and what they do, in a few sentences."))
    right.prose("currently", t("Currently"), t("What is going on in their life. They will tell people of it."))
    left.prose("voice", t("Voice"), t("How they speak."))
    with right.container:
        goals = "\n".join(texts_at(form.data, "goals"))
        saving = form.bound(
            "goals",
            goals,
            lambda typed: form.set(("goals",), [g for g in typed.split("\n") if g.strip()] or None, typed),
        )
        st.text_area(t("Goals"), placeholder=t("One to a line. They steer the day's plan."), height="content", **saving)
    has, money = form.columns(3, 1)
    has.words("has", t("Things that they have"))
    money.line("money", t("Money"), "0")
    _show_attributes(form)
    form.show_problems("avatar")


def _show_attributes(form: Form) -> None:
    def save(typed: str) -> None:
        pairs = ((*re.split("[:：]", line, maxsplit=1), "")[:2] for line in typed.splitlines() if line.strip())
        form.set(("attributes",), {name.strip(): value.strip() for name, value in pairs} or None, typed)

    shown = "\n".join(f"{name}: {value}" for name, value in form.inside("attributes").data.items())
    hint = t("One to a line, such as “party: Green”. They go into every prompt and every table.")
    st.text_area(t("Attributes"), placeholder=hint, height="content", **form.bound("attributes", shown, save))
    form.show_problems("attributes", label=t("Attributes"))


def _show_day(form: Form) -> None:
    st.html(day_timeline(form.data))
    wakes, sleeps, starts = form.columns(1, 1, 1)
    wakes.line("wakes", t("Wakes"), t("Left to them"))
    sleeps.line("sleeps", t("Goes to bed"), t("Left to them"))
    with starts.container:
        saving = form.bound(
            "starts_at",
            ", ".join(texts_at(form.data, "starts_at")),
            lambda typed: form.set(("starts_at",), typed.replace(",", " ").split() or None),
        )
        st.text_input(t("Starts on the tile"), placeholder=t("Wherever their day has them"), **saving)
        starts.show_problems("starts_at")
    for duty in form.rows("routine", t("Add to the routine"), {"time": "09:00-17:00", "activity": t("working")}):
        time, activity, place, days = duty.columns(2, 3, 3, 3)
        time.line("time", t("Time"), "09:00-17:00")
        activity.line("activity", t("Activity"), t("running the cafe"))
        place.one("place", t("Place"), form.editor.names.places, t("At home"), save=_admitting(duty, "place"))
        days.days()
    for hours in form.rows("sleep", t("Add other sleeping hours"), {"days": ["weekends"], "wakes": "09:00"}):
        days, wakes, sleeps = hours.columns(2, 1, 1)
        days.days()
        wakes.line("wakes", t("Wakes then"), t("As usual"))
        sleeps.line("sleeps", t("Goes to bed then"), t("As usual"))


def _show_knowledge(form: Form) -> None:
    def relate() -> None:
        if other := st.session_state[form.key("relate")]:
            form.set(("relationships", other), t("I know {other}.", other=other))
        st.session_state[form.key("relate")] = None

    names = form.editor.names
    views = form.inside("relationships")
    for other in dict.fromkeys([*views.data, *form.inside("feelings").data]):
        with st.container(horizontal=True, vertical_alignment="bottom", wrap=False):
            with st.container():
                saving = views.bound(other, text_at(views.data, other), partial(views.set, (other,)))
                st.text_input(literal(t("What they think of {other}", other=other)), live="700ms", **saving)
                views.show_problems(other.lower())
            _show_feeling(form, other)
            removal = partial(_forget, form, other)
            st.button("", views.key(other, "remove"), t("Remove"), removal, icon=":material/close:", type="tertiary")
    others = [name for name in (*names.people, *names.tags) if name not in views.data and name != form.data.get("name")]
    st.selectbox(
        t("Add a relationship"),
        others,
        None,
        key=form.key("relate"),
        on_change=relate,
        placeholder=t("With whom?"),
        width=300,
    )
    for memory in form.rows("memories", t("Add a memory"), {"text": t("I remember…")}):
        words, date, importance = memory.columns(6, 2, 2)
        words.line("text", t("Memory"))
        date.line("date", t("Date"), t("Optional"))
        importance.one("importance", t("Importance"), [str(number) for number in range(1, 11)], t("They judge"))
    form.some("knows", t("Places that they know at the start"), names.places, t("All that they may enter"))


def _show_feeling(form: Form, other: str) -> None:
    """Left empty, it is their mind that reads the feeling from the words."""
    feeling = form.inside("feelings", other)

    def save(field: str, degree: str | None) -> None:
        given = {key: value for key, value in (feeling.data | {field: degree}).items() if value is not None}
        feelings = {name: one for name, one in (form.inside("feelings").data | {other: given}).items() if one}
        form.set(("feelings",), feelings or None)

    for field, label, in_words in (("liking", t("Liking"), liking_in_words), ("trust", t("Trust"), trust_in_words)):
        words = {str(degree): in_words(degree) for degree in DEGREES}
        with st.container(width=190):
            shown = partial(lambda known, degree: known.get(degree, degree), words)
            feeling.one(field, label, list(words), t("They judge"), save=partial(save, field), format_func=shown)


def _forget(form: Form, other: str) -> None:
    def change(files: Files) -> Files:
        for key in ("relationships", "feelings"):
            rest = {name: value for name, value in form.inside(key).data.items() if name != other}
            files = with_value(files, form.file, (key,), rest or None)
        return files

    form.editor.apply(change)


def _show_secrets(form: Form) -> None:
    st.caption(t("They keep a secret from all but those they may confide in, and tell the cover story if asked."))
    for secret in form.rows("secrets", t("Add a secret"), {"text": t("I have something to hide.")}, boxed=True):
        truth, cover = secret.columns(1, 1)
        truth.prose("text", t("The secret"))
        cover.prose("cover", t("The cover story"), t("What they say instead."))
        truth.words("keywords", t("Words that give it away"))
        cover.words("cover_keywords", t("Words of the cover story"))
        truth.people("confide_to", t("May be confided to"), t("Nobody"))
        # It is saved only once it is whole, since events follow it.
        saving = secret.bound("id", text_at(secret.data, "id"))
        cover.container.text_input(t("Name in reports"), placeholder=t("Optional"), **saving)
        cover.show_problems("id", label=t("Name in reports"))
    if records(form.data, "secrets"):
        st.caption(
            t("Only one who is told can leak it, so let them meet a confidant. After a run, Spread shows who did.")
        )


def _show_audition(form: Form) -> None:
    editor = form.editor
    name = text_at(form.data, "name")
    if (scenario := editor.draft.checked.scenario) is None:
        st.info(t("They can be talked to once the scenario has no errors."))
        return
    profile = st.selectbox(
        t("Played by"),
        townsfolk.list_profiles(),
        None,
        placeholder=t("The rehearsal: it only recites memories"),
        width=360,
    )
    if not townsfolk.list_profiles():
        st.page_link("views/models.py", label=t("Set up a model"))
    st.caption(
        literal(
            t("🤖 {name} is a simulated character, who knows only what you have written. Nothing is kept.", name=name)
        )
    )
    talk = editor.talks.setdefault(form.file, [])
    transcript = st.container(key="audition")
    if asked := st.chat_input(t("Say something"), max_chars=2000):
        with errors_shown(), st.spinner(t("Thinking…")):
            talk.append((asked, townsfolk.audition(editor.draft.folder, name, asked, talk, profile=profile)))
    for said, answer in talk:
        transcript.html(bubble(scenario, t("You"), "", said, own=True) + bubble(scenario, name, t("simulated"), answer))

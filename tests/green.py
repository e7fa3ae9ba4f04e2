"""A green of four people on a working morning, and a mind that answers as a test tells it to."""

import json

import towns
import townsfolk

ANN, BEN, CAL, DEE = "Ann Lee", "Ben Ash", "Cal Fox", "Dee Roe"
DAY = "2026-03-06"


def persona(name, activity, place, **more):
    routine = [{"time": "09:00-17:00", "activity": activity, "place": place}]
    return {
        "name": name,
        "home": f"{name[:3]}'s house",
        "wakes": "07:00",
        "sleeps": "22:00",
        "routine": routine,
        **more,
    }


def green(*events, hours=1, start="10:00", story=None, **changes):
    """Ann and Ben are in the Cafe, Cal in the Store and Dee in the Library. `changes` are by first name."""
    people = [
        persona(ANN, "serving coffee", "Cafe/Front"),
        persona(BEN, "writing", "Cafe/Front"),
        persona(CAL, "keeping shop", "Store"),
        persona(DEE, "shelving books", "Library/Stacks"),
    ]
    places = [
        {"name": "Cafe", "places": [{"name": "Front", "objects": ["table", "stove"]}, {"name": "Back"}]},
        {"name": "Store", "objects": ["till", "bell"]},
        {"name": "Library", "places": [{"name": "Hall"}, {"name": "Stacks", "objects": ["shelf"]}]},
        *({"name": one["home"], "only": [one["name"]], "objects": ["bed"]} for one in people),
    ]
    return {
        "story": {"start": f"{DAY} {start}", "hours": hours, "events": list(events), "settings": {"earshot": 20}}
        | (story or {}),
        "world": {"places": places},
        "personas": [one | changes.get(one["name"][:3].lower(), {}) for one in people],
    }


def at(time, **event):
    return {"at": f"{DAY} {time}", **event}


def talk(time, *lines, **more):
    """Each line is a pair of speaker and words."""
    return at(time, talk={"lines": [{"who": who, "text": text} for who, text in lines], **more})


def asks(time, who, text, whom):
    """One written line, which `whom` answers in their own words."""
    return talk(time, (who, text), **{"with": whom, "go_on": True})


def in_the_cafe(name):
    return {"routine": persona(name, "reading", "Cafe/Front")["routine"]}


def text_of(question):
    return "\n".join(message["content"] for message in question.messages)


def choices_of(question, field):
    return question.schema["properties"][field]["enum"]


class Mind:
    """A rule is (kind, agent, words that the prompt must hold, answer), and is used once unless it ends with True.

    With no rule, nobody starts a talk or prolongs one, changes a plan or agrees to anything.
    """

    label = "green"

    def __init__(self, *rules):
        self.rules, self.asked = list(rules), []

    def answer(self, question):
        self.asked.append(question)
        for rule in list(self.rules):
            kind, agent, words, answer, *again = rule
            if kind == question.kind and agent in (None, question.agent) and words in text_of(question):
                if not again:
                    self.rules.remove(rule)
                return answer(question) if callable(answer) else answer
        if question.kind == "day" and "thought" in question.schema["properties"]:
            return {"plan": []}
        return {
            "reaction": {"choice": "carry on"},
            "line": {"reply": "Goodbye.", "talk": "ends here"},
            "commitment": {"new": []},
        }.get(question.kind)

    def prompts(self, kind, agent=None):
        return [text_of(one) for one in self.asked if one.kind == kind and agent in (None, one.agent)]


def play(folder, town, mind=None, **options):
    run = townsfolk.Run.create(
        towns.write(folder / "town", town), embedder="ngram", **{"mind": mind} if mind else {}, **options
    )
    return towns.live(run)


def rows(run, table, **where):
    found = json.loads(run.table(table).to_json(orient="records", date_format="iso"))
    return [row for row in found if all(row[column] == value for column, value in where.items())]


def place_of(run, name, time):
    state = run.state(f"{DAY} {time}")
    return run.world.place_at(state.agents[name].action.tile_at(state.now, run.scenario.settings.walking_speed))


def memories(run, name):
    return [row["text"] for row in rows(run, "memories", agent=name)]

"""Three days on the green, with one moment of each kind planted among their routine, and near misses beside them."""

from green import ANN, BEN, CAL, DEE, Mind, green, play

GOSSIP = "The vicar keeps a tame badger in the vestry."


def on(day, time, **event):
    return {"at": f"2026-03-{day:02d} {time}", **event}


def talk(day, time, *lines, **more):
    return on(day, time, talk={"lines": [{"who": who, "text": text} for who, text in lines], **more})


def agrees(name, words, what, place, start):
    new = {"what": what, "day": "2026-03-07", "start": start, "place": place, "going": True}
    return "commitment", name, words, {"new": [new]}


def rates(name, words, grade, **more):
    def answer(question):
        grades = question.schema["properties"]["grades"]["properties"]
        return {"summary": "We talked.", "grades": dict.fromkeys(grades, grade), **more}

    return "recap", name, words, answer


def town():
    secret = {"id": "theft", "text": "I stole the chapel money.", "keywords": ["chapel money"], "confide_to": [BEN]}
    events = [
        talk(6, "10:05", (ANN, "I stole the chapel money, Ben."), (BEN, "I shall tell nobody.")),
        talk(6, "11:00", (CAL, "Will you see my new stock tomorrow at six?"), (DEE, "I will.")),
        talk(6, "13:00", (DEE, GOSSIP), (CAL, "Fancy that.")),
        talk(6, "15:00", (BEN, "Supper here tomorrow at seven?"), (ANN, "Gladly.")),
        talk(7, "10:00", (CAL, "Is there any news?"), (BEN, "Ann stole the chapel money.")),
        talk(7, "12:00", (CAL, "They say that the vicar keeps a badger in the vestry."), (BEN, "Does he?")),
        talk(7, "14:00", (CAL, "Did you take the chapel money?"), **{"with": ANN, "go_on": True}),
        talk(7, "15:00", (DEE, "Where did the chapel money go?"), **{"with": ANN, "go_on": True}),
        on(7, "16:30", set={"object": "Store/bell", "state": "polished"}),
        on(7, "17:30", act={"who": DEE, "activity": "mending a net", "place": "Dee's house", "minutes": 120}),
        talk(8, "10:00", (DEE, "Any news?"), (BEN, "The vicar has a badger in his vestry, and it is tame.")),
        talk(8, "11:30", (CAL, "Ben says that you stole the chapel money."), (ANN, "He told you?")),
        on(8, "14:00", set={"object": "Cafe/Front/stove", "state": "on fire"}),
        on(8, "15:00", give={"from": DEE, "to": CAL, "thing": "a silver watch"}),
    ]
    ann = {"secrets": [secret], "feelings": {BEN: {"liking": 1, "trust": 2}}}
    return green(*events, hours=55, story={"title": "The Green"}, ann=ann, dee={"has": ["a silver watch"]})


def mind():
    lie = {"reply": "I never touched the chapel money.", "honesty": "lying", "talk": "ends here"}
    fights = {"activity": "beating out the flames", "minutes": 5, "state": "blackened"}
    return Mind(
        agrees(CAL, "new stock", "the new stock", "Store", "18:00"),
        agrees(DEE, "new stock", "the new stock", "Store", "18:00"),
        agrees(ANN, "Supper here", "supper", "Cafe", "19:00"),
        agrees(BEN, "Supper here", "supper", "Cafe", "19:00"),
        ("line", ANN, "Did you take", lie),
        ("line", ANN, "Where did the", lie),
        rates(CAL, "tame badger", "notable"),
        rates(BEN, "keeps a badger", "notable"),
        rates(ANN, "Ben says that", "life-changing"),
        ("recap", BEN, "Is there any news", {"summary": "He pried.", "impression": "Cal is sly.", "liking": "hate"}),
        ("reaction", BEN, "on fire", {"choice": "react", "response": fights}),
        ("recap", None, "", {"summary": "We talked."}, True),
        ("goal-review", None, "", {}, True),
    )


def live(folder):
    return play(folder, town(), mind(), out=folder / "green")

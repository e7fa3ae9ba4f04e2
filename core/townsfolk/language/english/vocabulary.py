"""The English for each of the patterns and word lists that `cues.py` describes."""

from townsfolk.language.cues import Cue, WordList

CUES = {
    Cue.SENTENCE_BREAK: r"(?-i:(?<!\bMr\.)(?<!\bMs\.)(?<!\bDr\.)(?<!\bSt\.)(?<!\bMrs\.)(?<=[.!?])\s+(?![a-z])|\n)",
    Cue.NEGATION: r"\b(not|never|no|nothing)\b|n['’]t\b",
    Cue.DENIAL: (
        r"\b(cancel\w*|called off|(is|was|'s) off(?! to)|not true|untrue|a lie|false|nonsense|withdr[ae]wn?"
        "|no longer|there (is|was|will be|'s) no|(won't|will not) be (a|any)|(not|n't) (be )?(happening|going ahead"
        r"|taking place))\b"
    ),
    Cue.ASKS_IF_REAL: (
        r"\b(?:are you|r u|you(?:'re| are)(?= [^.!?]*\?)|(?:am i|are we) (?:talking|speaking|chatting) (?:to|with)"
        "|is this)(?: (?:really|actually|even|just|not|truly))* (?:real|human|sentient|conscious|ai|simulated"
        r"|an? (?:real |actual |simulated )?(?:human|person|character|ai|\w*bot|machine|computer|program|llm"
        r"|simulation|language model))(?: (?:person|being|program))?\s*(?:[?,.!]|$| or\b)|\bdo you (?:really "
        r"|actually )?exist\b"
    ),
    Cue.HALF_OF_THE_DAY: r"[ap]\.?m|noon|in the",
    Cue.HOUR_ON_A_DIAL: r"([1-9]|1[0-2])(?!\d)",
    Cue.BEFORE_A_SPAN: "^from ",
    Cue.WITHIN_A_SPAN: r"[-‐−–—~〜]+|\bto\b|\buntil\b|\btill\b",
    Cue.BEFORE_AN_END: r"(\b(until|till|to|clos\w+ (?:\w+ ){0,3}(?:at|around))(?: around| about)?|[-–])\s*$",
    Cue.WEEKDAY: r"\b(Mon|Tue|Wed|Thu|Fri|Sat|Sun)(?:[a-z]*day|s|rs?)?\b\.?",
    Cue.WITHIN_A_RANGE_OF_DAYS: r"\s*[-–—~]\s*|(?-i: to )",
    Cue.WAKING: "a?wakes?|gets? up|rises?|is up",
    Cue.BEDTIME: "to bed|in bed|to sleep|sleeps?|turns? in|asleep",
    Cue.BREAKFAST: "breakfast",
    Cue.LUNCH: "lunch",
    Cue.DINNER: "dinner|supper",
    Cue.LEAD_IN: (
        r"^(?:(?:sure|certainly|of course|okay|ok|absolutely)(?: thing)?[!,.] *)?here(?:['’]s| is| are) "
        r"(?:[^:\n]{0,60}\b(?:reply|response|line|dialogue|activity|activities|step|steps|task|summary|json|answer"
        r"|would say|might say|says)\b[^:\n]{0,50}:|[^:\n]{0,100}:(?= *(?:\n|[\"“]|$)))"
    ),
    Cue.PURPOSE_AFTER_AN_ACT: (
        "(?-i:,? (?:for|because|so that|so as|in order|ahead of|about|hoping|while (?:thinking|planning)"
        r"|to(?! (?:the|a|an|his|her|their|some|bed|work|music|customers|[A-Z]\w*)\b))\b.*)"
    ),
    Cue.BEFORE_A_STATE: r"^(it|the [\w ]+?) is ",
    Cue.FEELING: r"\b(?:feel|feeling|felt) (?:somewhat |quite |very |a bit |a little )?(\w{3,20})",
    Cue.EATERY: r"\b(caf[eé]|pub|inn|diner|restaurant|tavern|bar|canteen|bakery|tea ?(room|house)s?|bistro|arms)\b",
    Cue.SHOP: r"\b(stores?|market|shop|pharmacy|grocers?)\b",
    Cue.LIBRARY: r"\b(library|bookshop)\b",
    Cue.WASHROOM: "bathroom|toilet|lavatory|washroom|shower",
    Cue.BEFORE_A_SIGHTS_PLACE: "(?-i: at )",
    Cue.AFTER_A_SIGHTS_PLACE: r"\.$",
    Cue.TEACHER: r"\b(teach\w*|professor|lectur\w+)\b",
    Cue.STUDENT: r"\b(student|pupil|classes|stud(y|ies|ying))\b",
    Cue.WRITER: r"\bspends \w+ days? writing\b",
    Cue.SHOPKEEPER: r"\b(opens?|owns|owner|runs|manag\w+|counter|bartender|\w*keep(er|ing)|serves)\b",
    Cue.WORKER: (
        r"\b(works?|working|shifts?|employed|job|on duty|guards?|patrols?)\b|\bis (an?|the) [\w ]+ (at|in|of)\b"
    ),
    Cue.NIGHT_WORK: r"\b(nights|night[- ](shift|nurse|porter|watch\w*|guard|work\w*)|overnight|all night)\b",
    Cue.NOT_THEIR_JOB: r"(?-i:\b(husband|wife|son|daughter|friend)\b.*\bwho\b)",
    Cue.SLEEPING_HOURS: r"(?-i:\b(?:gets up|wakes|goes to bed|sleeps)\b.*)",
    Cue.BEFORE_A_GOAL: r"^(.*?\b(wants?|means?|hopes?) )?to ",
    Cue.DISLIKE: (r"\b((not|n't) (really )?(like|trust|stand)|dislike|annoy\w*|rather not|hate|resent|not speak\w*)\b"),
    Cue.HATRED: r"\b(I (\w+ )?(hate|loathe|detest|despise)|I\S*( \w+)? never forgive|my enemy|betrayed me)\b",
    Cue.FONDNESS: r"\b(friends?|loves?|fond|dear|adores?|admires?|proud of)\b",
    Cue.DISTRUST: r"\b((not|n't|never) (really )?(trust|believe)|distrusts?|liar|lied|cheat\w*|betrayed)\b",
    Cue.SEEKING: r"\b(find|fetch|look for|track down|(talk|speak) (to|with))\b",
    Cue.FOLLOWING: r"\b(follow me|come with me)\b",
    Cue.GIVING: r"\b(give|hand|lend|return)\b",
    Cue.PAYING: r"\b(re)?pay\b",
    Cue.PUTTING_DOWN: r"\b(put\b.{0,60}\bdown|drop)\b",
    Cue.COME_NOW: r"\b(come|go|run|get|hurry)\b.{0,60}\b(now|at once|quick(ly)?)\b",
    Cue.MOVED: r"\b(moved|postponed|put (off|back)|brought forward|rescheduled)\b",
    Cue.SOCIABLE: "talkative|outgoing|friendly|chatty|gossip|sociable|warm|nosy",
    Cue.INDISCREET: "gossip|indiscreet|talkative|chatty|loose",
    Cue.DISCREET: "discreet|loyal|reserved|close-mouthed|trustworthy",
    Cue.EATING: "(?-i:having)",
    Cue.STUDYING: "(?-i:study)",
    Cue.CHORE: r"(?-i:\b(washing|dressed|tidying|sleeping|walking|waiting|putting|dusting|pausing)\b)",
    Cue.STAGE_OF_A_TASK: "(?-i:^(settling into|finishing) )",
    Cue.DANGER: (
        r"\b(on fire|caught fire|ablaze|burning|flames?|smok(e|ing)|flood(ed|ing)|leak(s|ing)?|overflow\w*|explod\w*"
        r"|spark(s|ing)|collaps\w*|broken|smashed|shattered|blood\w*|burst)\b"
    ),
    Cue.NOTABLE: (
        r"\b((is|am) (telling|inviting)|announc\w+|rumou?r|(runn|stand)ing for|candidate|engaged|marry\w*|pregnant"
        r"|died|dead|stolen|missing|discover\w+|found|clos(e|ing) (down|for good)|shut\w*|sold|sell\w*|leaving|won"
        r"|cancel\w+|arrested)\b"
    ),
    Cue.PRIVATE: r"\b(secret\w*|crush|in love|nobody knows|no one knows|(not|never) (told|tell)|cute|dating)\b",
    Cue.CALLED_OFF: r"\b(cancel\w*|called off|is off|do not go|don't go|stay away)\b",
    Cue.KEEP_AWAY: r"\b(do not go|don't go|stay away)\b",
    Cue.SUMMONS: r"\b(come|go|gather|meet|report|assemble)\b",
    Cue.ASKS_WHO_YOU_ARE: r"\b(introduce|who are you|about yourself)\b",
    Cue.ASKS_WHAT_YOU_ARE_DOING: r"\bwhat are you doing\b",
}

WORD_LISTS: dict[WordList, tuple[str, ...]] = {
    WordList.NOON: ("noon", "12 noon", "midday"),
    WordList.MIDNIGHT: ("midnight", "12 midnight"),
    WordList.WORKING_DAYS: ("weekday",),
    WordList.WEEKEND: ("weekend",),
    WordList.EVERY_DAY: ("every day", "daily"),
    WordList.HOME: ("home", "at home"),
    WordList.BED: ("bed",),
    WordList.SLEPT_IN: ("bed", "bunk", "cot", "hammock", "futon", "mattress", "berth", "bedroll"),
    WordList.GOT_ONTO: tuple(
        "bed bunk cot hammock sofa couch chair armchair stool seat seating bench pew shower bath bathtub "
        "toilet rug mat lawn footbridge bridge path stage swing".split()
    ),
    WordList.UNREMARKABLE_STATE: ("in use", "idle", "occupied"),
    WordList.UNCHANGED_STATE: ("none", "unchanged", "as before"),
    WordList.ASLEEP: ("sleeping",),
    WordList.ATTENDING: ("attending", "taking part in"),
    WordList.RESOLVE: ("I should", "I must", "I ought"),
    WordList.DENYING: tuple("cancelled canceled called off true untrue false lie rumour longer happening".split()),
    WordList.ASKING: tuple("know hear heard tell think anything going why more else really".split()),
}

SCRIPT_CUES = {
    "morning": "getting ready and having",
    "evening": "winding down",
    "event": "attending|taking part in",
    "short_meal": "stopping for",
    "meal": "having (breakfast|lunch|dinner|supper)",
    "damage": "clearing up the damage",
    "searching": r"\b(searching|investigating|examining|inspecting|looking for|finding)\b",
    "drinking": r"having a drink|\bdrinking\b",
    "shopping": "shopping|errand",
    "serving": r"\b(minding|serving|tending bar|running the|keeping the)\b",
    "teaching": r"\b(teaching|lecturing|tutoring)\b",
    "studying": r"\b(studying|revising|researching|learning|homework|lessons|class|classes)\b",
    "writing": r"\b(writing|drafting|editing|composing)\b",
    "painting": r"\b(painting|drawing|sketching|sculpting|exhibition)\b",
    "cooking": r"\b(cooking|baking|kneading)\b",
    "exercising": r"\b(exercising|training|jogging|swimming)\b",
    "gardening": r"\b(gardening|weeding|planting|digging)\b",
    "strolling": r"\b(strolling|walking)\b",
    "reading": r"\breading\b",
    "housework": r"housework|\b(cleaning|chores)\b",
    "relaxing": r"\b(relaxing|resting|lingering|time at home|keeping away|visiting)\b",
}

"""The English words of rosters and maps."""

from townsfolk.language.importing import ImportVocabulary

IMPORT_VOCABULARY = ImportVocabulary(
    headings={
        "name": "fullname realname charactername",
        "first name": "givenname forename",
        "last name": "surname familyname",
        "age": "years",
        "traits": "trait personality innate temperament",
        "tags": "tag group groups faction team",
        "voice": "style speech speakingstyle",
        "background": "bio biography backstory description about learned lifestyle education dailyplan "
        "dailyplanreq userchar",
        "job": "occupation profession role work",
        "currently": "current situation now news",
        "goals": "goal longtermgoals motivation wants",
        "secrets": "secret",
        "home": "house livesat address livingarea",
        "wakes": "wake wakeup waketime wakeuptime wakesat getsup",
        "sleeps": "bedtime sleepsat sleeptime goestobed",
        "routine": "schedule dailyroutine",
        "relationships": "relationship relations",
        "memories": "memory facts otherfacts notes skills beliefs preferences behaviors health interests hobbies "
        "interestedtopics",
        "has": "inventory items possessions belongings",
        "money": "cash gold coins",
        "whisper": "whispers",
    },
    vague_name_headings=("character", "persona", "agent", "npc", "person", "username"),
    labelled_headings=tuple("gender sex pronouns nationality country residence appearance species mbti".split()),
    totals=("total", "totals", "grand total", "sum", "average"),
    empty_cell=r"n/?a|nan|null|none|unknown|tbd|[-–—?/]+",
    age_unit=r"years?( old)?|y/?o",
    remark=r"[:©]|\d{1,4}[-/.]\d{1,2}[-/.]\d|\b[a-z]{3,}[.!]$|^(\S+\s+){7}",
    weight_heading="(survey |sample |sampling )?weights?|wt",
    id_heading="(respondent|case|participant)?[ _]?id|respondent",
    blocking_layer="colli|obstacle|blocked|solid",
    object_layer="interact|furniture|item|prop|thing",
    outdoor_place="outdoor|park|garden|square|street|field|yard|market",
    marker=r"(spawn|teleport|warp|trigger|camera)s?|\b(start|exit|entry|entrance|way.?(in|out)|events?|init|markers?)\b",
    traits_label="personality|traits|temperament|mind",
    honorifics=tuple(
        "dr doctor mr mrs ms miss mx prof professor sir dame lord lady rev reverend father sister brother mother "
        "captain sergeant inspector constable nurse mayor judge aunt uncle old young little the".split()
    ),
    articles=("the",),
    before_a_date=r"in|on|since|until|till|during|every|each|this|next|last|early|late|mid|(?:end|start|middle) of",
    after_a_verb="I|you|we|he|she|it|they|the|that|this|my|your|our|there|anyone|someone",
    view_label="What {name} thinks of {other}: ",
    memory_label="{name} remembers: ",
    nickname_sentence="{name} is also called {nickname}.",
    full_name="{first} {last}",
    job_sentence="{name}'s work: {job}.",
    labelled_sentence="{capitalised}: {cell}.",
    flat_name="{first}'s flat",
)

"""A cast as rows: a spreadsheet, a JSON list of profiles, a TinyTroupe agent, or the original's history file."""

import io
import json
import re
from collections.abc import Mapping, Sequence
from typing import Any

import pandas as pd

from townsfolk.analysis.tables import frame_as_csv
from townsfolk.authoring.long_form import Data, as_text, long_form, short_form
from townsfolk.errors import InputError, suggest
from townsfolk.scenario.document import Document
from townsfolk.scenario.first_person import in_first_person
from townsfolk.scenario.people import Persona

LEFT_OUT = "left out"
_LIKELY = {
    "name": "fullname character charactername persona agent npc person 姓名 名字 名称 角色",
    "first name": "givenname forename",
    "last name": "surname familyname",
    "age": "years 年龄",
    "traits": "trait personality innate temperament 性格 特点",
    "tags": "tag group groups faction team 标签 分组",
    "voice": "style speech speakingstyle 说话方式 语气",
    "background": "bio biography backstory description about learned lifestyle education 背景 简介 经历",
    "job": "occupation profession role work 职业 工作 身份",
    "currently": "current situation now news 近况 当前",
    "goals": "goal longtermgoals motivation wants 目标",
    "secrets": "secret 秘密",
    "home": "house address livesat 住址 住所 家",
    "wakes": "wake wakeup waketime wakesat 起床 起床时间",
    "sleeps": "bedtime sleepsat sleeptime 睡觉 就寝 睡觉时间",
    "routine": "schedule 日程 作息",
    "relationships": "relationship relations 关系 人际关系",
    "memories": "memory facts otherfacts notes skills beliefs preferences behaviors health interests hobbies 记忆 爱好",
    "whisper": "whispers",
}
FIELDS = tuple(dict.fromkeys([*_LIKELY, *Persona.model_fields]))
_BY_HEADING = {
    re.sub(r"[\W_]", "", word): field for field in FIELDS for word in (field, *_LIKELY.get(field, "").split())
}
_DUTY = re.compile(r"(?P<time>\S+(?: ?[-–] ?\S+)?) +(?P<activity>.+?)(?: *@ *(?P<place>.+))?")


def likely_field(heading: str) -> str:
    return _BY_HEADING.get(re.sub(r"\(.*|[\W_]", "", heading.casefold()), LEFT_OUT)


def records_in(rows: list[list[str]], file: str, columns: Mapping[str, str]) -> list[dict[str, Any]]:
    """By heading. The header is the first row with a column for names: what is above it is a title."""
    fields = ([columns.get(cell) or likely_field(cell) for cell in row] for row in rows)
    at = next((at for at, found in enumerate(fields) if {"name", "first name"} & set(found)), None)
    if at is None:
        headings = ", ".join(cell for row in sorted(rows[:5], key=lambda row: -len(row))[:1] for cell in row)[:200]
        raise InputError(f'{file} has no column for names. Call one "name", or say which it is. It has: {headings}.')
    header = [heading or f"column {number}" for number, heading in enumerate(rows[at], 1)]
    if twice := [heading for heading in header if header.count(heading) > 1]:
        raise InputError(f'{file} has two columns called "{twice[0]}". Rename one.')
    header += [f"column {number + 1}" for number in range(len(header), max(map(len, rows)))]
    return [dict(zip(header, row, strict=False)) for row in rows[at + 1 :] if row != rows[at]]


def profiles_in(found: Any, file: str) -> list[dict[str, Any]]:
    """A list of them, one alone, or either under a key such as TinyTroupe's "persona"."""
    if isinstance(found, dict) and not any(
        likely_field(key) in ("name", "first name") and isinstance(v, str) for key, v in found.items()
    ):
        inner = [part for part in found.values() if part and isinstance(part, dict | list)]
        return profiles_in(
            found.get("persona") or (inner if all(isinstance(p, dict) for p in inner) else inner[0]), file
        )
    listed = found if isinstance(found, list) else [found]
    if not listed or not all(isinstance(profile, dict) for profile in listed):
        raise InputError(f"{file} holds no card, map or list of people.")
    return [profile["persona"] if isinstance(profile.get("persona"), dict) else profile for profile in listed]


def personas_from(
    records: Sequence[dict[str, Any]], file: str, columns: Mapping[str, str], notes: list[str]
) -> list[Data]:
    if odd := [field for field in columns.values() if field not in (*FIELDS, LEFT_OUT)]:
        raise InputError(f'A persona has no "{odd[0]}". {suggest(odd[0], FIELDS)}')
    fields = {
        heading: columns.get(heading) or likely_field(heading) for r in records for heading, cell in r.items() if cell
    }
    if unused := [heading for heading, field in fields.items() if field == LEFT_OUT]:
        notes.append(f"{file}: left out {', '.join(unused)}.")
    found = []
    for record in records:
        persona: Data = {}
        for heading, cell in as_text(record).items():
            if cell and fields.get(heading, LEFT_OUT) != LEFT_OUT:
                _take(persona, fields[heading], cell)
        name = persona.get("name") or " ".join(filter(None, (persona.get("first name"), persona.get("last name"))))
        if job := persona.get("job"):
            work = (
                f"{name}的工作是{job}。" if re.search(r"[\u4e00-\u9fff]", job) else f"{name}'s work: {job.rstrip('.')}."
            )
            persona["background"] = f"{work} {persona.get('background', '')}".strip()
        if name:
            found.append(
                long_form({key: v for key, v in persona.items() if key in Persona.model_fields} | {"name": name})
            )
        else:
            notes.append(f"{file}: left out a row with no name: {', '.join(map(str, record.values()))[:80]}")
    return found


def _take(persona: Data, field: str, cell: Any) -> None:
    if isinstance(cell, str):
        cell = re.sub(r"^'(?=[=+\-@])", "", cell.strip())
        is_structured = cell[:1] + cell[-1:] in ("[]", "{}") and field not in (
            "background",
            "currently",
            "voice",
            "name",
        )
        cell = (Document("", []).load(cell) or cell) if is_structured else cell
    parts = [part.strip() for part in re.split(r"[;；\n]", cell) if part.strip()] if isinstance(cell, str) else None
    if field == "traits":
        words = _sentences(cell) if parts is None else [w.strip() for part in parts for w in re.split("[,，、]", part)]
        persona.setdefault("traits", []).extend(word for word in words if 0 < len(word) <= 40)
        field, cell, parts = "memories", [word for word in words if len(word) > 40], None
    if field in ("memories", "whisper", "goals", "secrets"):
        is_as_written = isinstance(cell, list) and all(isinstance(item, str) or "text" in item for item in cell)
        items = parts or (cell if is_as_written else _sentences(cell))
        own = [
            in_first_person(x) if isinstance(x, str) and (field == "whisper" or x.startswith(("You ", "Your "))) else x
            for x in items
        ]
        persona.setdefault(field.replace("whisper", "memories"), []).extend(own)
    elif field == "relationships":
        listed = [" : ".join(_sentences(one, labelled=False)) for one in cell] if isinstance(cell, list) else parts
        pairs = (
            cell.items() if listed is None else ((re.split(r" *[:：] *", one, maxsplit=1) * 2)[:2] for one in listed)
        )
        persona.setdefault(field, {}).update((name, " ".join(_sentences(view))) for name, view in pairs)
    elif field == "routine" and parts:
        persona[field] = [as_text(m.groupdict()) if (m := _DUTY.fullmatch(part)) else {"time": part} for part in parts]
    elif field in ("tags", "knows", "sleep", "routine", "starts_at"):
        persona[field] = (
            cell if parts is None else [w.strip() for part in parts for w in re.split("[,，、]", part) if w.strip()]
        )
    else:
        text = " ".join(_sentences(cell, labelled=False))
        persona[field] = (
            f"{persona[field]} {text}"
            if field in persona and field in ("background", "currently")
            else persona.get(field, text)
        )


def _sentences(value: Any, *, labelled: bool = True) -> list[str]:
    if isinstance(value, dict):
        return [
            f"{key}: " * labelled + text for key, part in value.items() for text in _sentences(part, labelled=labelled)
        ]
    return (
        [text for item in value for text in _sentences(item, labelled=labelled)] if isinstance(value, list) else [value]
    )


def as_spreadsheet(personas: Sequence[Persona], *, is_a_workbook: bool) -> bytes:
    """What is more than a text or a few words is written as JSON, so that it comes back unchanged."""

    def cell(field: str, value: Any) -> str:
        is_plain = field in ("traits", "tags") and not re.search(r"[,;，；、\[{]", "".join(value))
        return (
            ", ".join(value)
            if is_plain
            else value
            if isinstance(value, str)
            else json.dumps(short_form(value, field), ensure_ascii=False)
        )

    rows = [
        {f: cell(f, v) for f, v in as_text(p.model_dump(mode="json", exclude_defaults=True)).items()} for p in personas
    ]
    text = frame_as_csv(
        pd.DataFrame(rows, columns=[f for f in Persona.model_fields if any(f in row for row in rows)]).fillna("")
    )
    if not is_a_workbook:
        return text.encode("utf-8-sig")
    pd.read_csv(io.StringIO(text), dtype=str, keep_default_na=False).to_excel(buffer := io.BytesIO(), index=False)
    return buffer.getvalue()

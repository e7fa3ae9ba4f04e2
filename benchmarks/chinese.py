"""Measures retrieval and the topic matcher on Chinese, with the model-labelled chinese_*.yaml beside this file."""

import time
from pathlib import Path
from statistics import mean
from typing import Any

import yaml

from townsfolk.memory import embedders
from townsfolk.memory.topics import Matcher
from townsfolk.memory.vectors import Vectors
from townsfolk.scenario.models import Topic


def labelled(name: str) -> Any:
    return yaml.safe_load(Path(__file__).with_name(f"chinese_{name}.yaml").read_text("utf-8"))


def retrieval(vectors: Vectors) -> str:
    """By relevance alone: the share of a query's answers that are among its five nearest memories."""
    data, began = labelled("memories"), time.process_time()
    keys, rows = list(data["memories"]), vectors.rows(list(data["memories"].values()))
    each = 1000 * (time.process_time() - began) / len(keys)
    found: dict[str, list[float]] = {}
    for kind, queries in data["queries"].items():
        for query, answers in queries.items():
            nearest = (-vectors.cosines(vectors.rows([query]), rows)[0]).argsort(kind="stable")[:5]
            for group in (kind, "all"):
                found.setdefault(group, []).append(len({keys[at] for at in nearest} & set(answers)) / len(answers))
    figures = (f"{kind} {mean(found[kind]):.2f} ({len(found[kind])})" for kind in (*data["queries"], "all"))
    return f"recall at 5: {', '.join(figures)}; {each:.1f} ms a text"


def matching(part: dict[str, Any], vectors: Vectors) -> str:
    judged = []
    for topic in part["topics"]:
        traced = Topic(id="topic", statement=topic["statement"], keywords=topic.get("keywords", ()))
        matcher = Matcher(traced, part["people"], vectors)
        judged += [(label, matcher.stance(text, speaker) or "none") for label, speaker, text in topic["lines"]]
    both = [(label, found) for label, found in judged if "none" not in (label, found)]
    precision = len(both) / sum(found != "none" for _, found in judged)
    recall = len(both) / sum(label != "none" for label, _ in judged)
    stance = mean(label == found for label, found in both)
    return f"{len(judged)} lines, precision {precision:.2f}, recall {recall:.2f}, stance right {stance:.2f}"


def main() -> None:
    for name in (embedders.MULTILINGUAL, embedders.MULTILINGUAL_MODEL, embedders.NGRAM, embedders.DEFAULT):
        vectors = Vectors(embedders.open_embedder(name))
        print(f"{name}\n  {retrieval(vectors)}")
        for title, part in labelled("lines").items() if name in (embedders.MULTILINGUAL, embedders.NGRAM) else ():
            print(f"  topics, {title}: {matching(part, vectors)}")


if __name__ == "__main__":
    main()

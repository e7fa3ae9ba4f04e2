"""Measures the topic matcher on the model-labelled lines of topic_lines.yaml."""

from pathlib import Path

import yaml

import townsfolk
from townsfolk.memory import embedders
from townsfolk.memory.topics import Matcher
from townsfolk.memory.vectors import Vectors
from townsfolk.scenario.models import Topic


def main() -> None:
    vectors = Vectors(embedders.open_embedder(embedders.DEFAULT))
    people = [p.name for name in ("lantern-night", "gannet-quay") for p in townsfolk.check(name).require()[0].personas]
    for part, topics in yaml.safe_load(Path(__file__).with_name("topic_lines.yaml").read_text("utf-8")).items():
        judged = []
        for topic in topics:
            matcher = Matcher(
                Topic(id=part, statement=topic["statement"], keywords=topic.get("keywords", ())), people, vectors
            )
            lines = topic["written"] + topic["sampled"]
            judged += [(label, matcher.stance(text, speaker) or "none") for label, speaker, text in lines]
        both = [(label, found) for label, found in judged if "none" not in (label, found)]
        precision = len(both) / sum(found != "none" for _, found in judged)
        recall = len(both) / sum(label != "none" for label, _ in judged)
        stance = sum(label == found for label, found in both) / len(both)
        print(f"{part}: {len(judged)} lines, precision {precision:.2f}, recall {recall:.2f}, stance right {stance:.2f}")


if __name__ == "__main__":
    main()

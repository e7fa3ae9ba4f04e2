"""Who knows whom."""

from townsfolk.analysis.history import History


def density(history: History) -> tuple[float, float]:
    """The share of pairs who know each other both ways, at the start and now. A talk acquaints two people."""
    personas = history.run.scenario.personas
    knows = {(persona.name, other) for persona in personas for other in persona.relationships if other != persona.name}
    pairs = len(personas) * (len(personas) - 1)

    def share() -> float:
        return round(sum((b, a) in knows for a, b in knows) / pairs, 4) if pairs else 0.0

    at_start = share()
    for line in history.lines:
        knows |= {(line.speaker, line.listeners[0]), (line.listeners[0], line.speaker)}
    return at_start, share()

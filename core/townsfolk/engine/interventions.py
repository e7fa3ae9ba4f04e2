"""What a designer does to a run from outside."""

from townsfolk.engine import events
from townsfolk.engine.town import Town
from townsfolk.memory.records import Source
from townsfolk.scenario.models import Intervention
from townsfolk.scenario.prose import as_sentence


def intervene(town: Town, intervention: Intervention) -> None:
    if change := intervention.set:
        town.emit(events.Intervened("set", change.object, change.state))
        town.emit(events.ObjectChanged(change.object, change.state))
    if whisper := intervention.whisper:
        town.emit(events.Intervened("whisper", whisper.to, whisper.text))
        text = f'An inner voice told {whisper.to}: "{as_sentence(whisper.text)}"'
        agent = town.state.agents[whisper.to]
        town.remember(agent, "observation", text, Source("whispered"), town.settings.whisper_importance)
        town.emit(events.Unsettled(whisper.to, text))

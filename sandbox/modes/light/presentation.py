"""How the light game's events look and sound in the window."""

from sandbox.modes.light.events import Cast, LightEvent, Supplied, TeamCall
from sandbox.modes.presentation import EVENT_SOUNDS, FEED_LINES, FeedLine, SoundCue, spoken_call

_VERBS = {"spawn": "Ready:", "pickup": "took", "steal": "stole", "drop": "dropped", "score": "scored with"}


def _light_line(news: LightEvent) -> FeedLine:
    return FeedLine(news.actor, news.team, _VERBS[news.phase], f"{news.owner} light", news.owner)


FEED_LINES[LightEvent.event] = _light_line
EVENT_SOUNDS[Supplied.event] = lambda _: SoundCue("pickup", 0.3, 15)
EVENT_SOUNDS[Cast.event] = lambda _: SoundCue("cast", 0.4, 40)
EVENT_SOUNDS[TeamCall.event] = lambda call: spoken_call(call.call, call.actor)

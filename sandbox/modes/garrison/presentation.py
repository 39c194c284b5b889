"""How the garrison's events and devices sound in the window."""

from sandbox.modes.garrison.events import Device, Message, Sound, Take
from sandbox.modes.presentation import EVENT_SOUNDS, ICON_SOUNDS, SoundCue

_CLIP_PREFIX_AND_REACH_M = {"radio": ("radio", 25), "shout": ("say", 50), "speech": ("say", 20)}
_DEVICE_REACH_M = {"whistle": 90, "flare": 120, "searchlight": 60}


def _message(message: Message) -> SoundCue | None:
    """A radio message is heard from whichever radio is nearest. A wave is silent."""
    if message.channel not in _CLIP_PREFIX_AND_REACH_M:
        return None
    prefix, reach_m = _CLIP_PREFIX_AND_REACH_M[message.channel]
    radios = (message.actor, *message.hearers) if message.channel == "radio" else ()
    return SoundCue(f"{prefix}-{message.command}", 0.8, reach_m, speech=True, sources=radios)


def _device(event: Device) -> SoundCue | None:
    if event.phase == "on" and event.device in _DEVICE_REACH_M:
        return SoundCue(event.device, 0.6, _DEVICE_REACH_M[event.device])
    return SoundCue("cut", 0.5, 25) if event.phase == "cut" else None


def _sound(event: Sound) -> SoundCue:
    return SoundCue(event.sound, 0.2 if event.sound == "footsteps" else 0.5, 2 * event.reach)


EVENT_SOUNDS[Message.event] = _message
EVENT_SOUNDS[Device.event] = _device
EVENT_SOUNDS[Sound.event] = _sound
EVENT_SOUNDS[Take.event] = lambda _: SoundCue("pickup", 0.4, 15)
ICON_SOUNDS["alarm", "danger"] = SoundCue("loop-alarm", 0.45, 110)
ICON_SOUNDS["siren", "danger"] = SoundCue("loop-siren", 0.45, 300)

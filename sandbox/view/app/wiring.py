"""The one place that makes and connects the components, and says when each is active and in what order it draws."""

from collections.abc import Collection

from sandbox.view.hud.captions import TuningCaptions
from sandbox.view.hud.crosshair import Crosshair
from sandbox.view.hud.feed import KillFeed
from sandbox.view.hud.help import HelpSheet
from sandbox.view.hud.minimap import Minimap
from sandbox.view.hud.shooters import ShooterMarkers
from sandbox.view.hud.speech import ChatLog, SpeechBubbles
from sandbox.view.hud.status import StatusHeading, Vitals
from sandbox.view.hud.tags import NameTags
from sandbox.view.hud.toast import Toast
from sandbox.view.overlays.cones import VisionCones
from sandbox.view.overlays.mode_marks import ModeMarks
from sandbox.view.overlays.overlay import BotOverlays
from sandbox.view.render.action_camera import ActionCamera
from sandbox.view.render.camera_rig import CameraRig
from sandbox.view.render.component import Component
from sandbox.view.render.effects import EffectRenderer, ScorchRenderer
from sandbox.view.render.scenery import FogOfWar, SceneryRenderer
from sandbox.view.render.smoke import SmokeRenderer
from sandbox.view.render.soldiers import CorpseRenderer, SoldierRenderer
from sandbox.view.render.vehicles import VehicleRenderer
from sandbox.view.sound.audio import AudioPlayer
from sandbox.view.state.app_state import AppState, Phase
from sandbox.view.state.settings import Settings
from sandbox.view.tools.behaviour_reloader import BehaviourReloader
from sandbox.view.tools.camera_controller import CameraController, GroundPrefetch
from sandbox.view.tools.dialog import Dialog
from sandbox.view.tools.editor.editor import ScenarioEditor
from sandbox.view.tools.editor.scenario_controller import ScenarioController
from sandbox.view.tools.filming import FilmController
from sandbox.view.tools.hints import Hints
from sandbox.view.tools.inspector.card import InspectorCard
from sandbox.view.tools.inspector.death_review import DeathReview
from sandbox.view.tools.inspector.inspector import Inspector, SelectionMarker
from sandbox.view.tools.inspector.viewpoint import BeliefMarkers, BotViewpoint
from sandbox.view.tools.like_me import LikeMeController
from sandbox.view.tools.live_exporter import LiveExporter
from sandbox.view.tools.menu.keys_page import KeysPage
from sandbox.view.tools.menu.menu import MainMenu
from sandbox.view.tools.menu.page import MenuPage
from sandbox.view.tools.menu.settings_page import SettingsPage
from sandbox.view.tools.metrics_screen import MetricsScreen
from sandbox.view.tools.playback_controls import ModeOverlaySwitch, PlaybackControls
from sandbox.view.tools.player_controller import PlayerController
from sandbox.view.tools.quit_prompt import QuitPrompt
from sandbox.view.tools.recovery_controller import RecoveryController
from sandbox.view.tools.screenshot import Screenshot
from sandbox.view.tools.terminal_menu import TerminalMenu
from sandbox.view.tools.timeline.bar import TimelineBar
from sandbox.view.tools.timeline.blunders import BlunderTour
from sandbox.view.tools.timeline.bookmark import BookmarkPrompt
from sandbox.view.tools.timeline.controller import TimelineController
from sandbox.view.tools.timeline.moments import MomentController
from sandbox.view.tools.timeline.past_tuning import PastTuning
from sandbox.view.tools.timeline.what_if import FirstRunRenderer, WhatIfSummary
from sandbox.view.tools.trial.blind_trial import BlindTrialSetup
from sandbox.view.tools.trial.controller import TrialController
from sandbox.view.tools.tuning.dock import TuningDock
from sandbox.view.tools.tuning.vision_preview import VisionPreview
from sandbox.view.tools.voice_menu import VoiceMenu
from sandbox.view.ui.display import Display
from sandbox.view.ui.keys import KeyBindings, SendAction

ALWAYS = frozenset(Phase)
DESIGNER = ALWAYS - {Phase.TRIAL}
"""A blind trial has only what a player would have, so that nothing gives a preset away."""

# Actions, and groups of them, that work where not all do.
_IN_TRIAL = {"Soldier", "This mode", "Sound", "look_far", "zoom_in", "zoom_out", "map", "bookmark"}
_IN_EDITOR = {"up", "left", "down", "right", "zoom_in", "zoom_out", "map", "Sound", "help", "screenshot", "menu"}
_IN_EDITOR |= {"editor", "close_editor", "quit"}
_IN_EDITORS_FIGHT = _IN_EDITOR | {"pause", "step", "slower", "faster", "normal_speed", "Overlays"}


def is_allowed(action: str, keys: KeyBindings, state: AppState) -> bool:
    in_editor = _IN_EDITOR if state.previewing else _IN_EDITORS_FIGHT
    allowed = {Phase.TRIAL: _IN_TRIAL, Phase.EDIT: in_editor}.get(state.phase)
    return allowed is None or action in allowed or (action in keys.actions and keys.actions[action].group in allowed)


class PictureParts:
    """The components of a picture or a film, which nobody controls. Each list is in drawing order."""

    def __init__(self) -> None:
        self.rig, self.cones, self.overlays, self.minimap = CameraRig(), VisionCones(), BotOverlays(), Minimap()
        self.world = [
            ActionCamera(), self.rig, SceneryRenderer(), ScorchRenderer(), CorpseRenderer(), FogOfWar(), self.cones,
            VehicleRenderer(airborne=False), SoldierRenderer(), EffectRenderer(), SmokeRenderer(), ModeMarks(),
            VehicleRenderer(airborne=True),
        ]  # fmt: skip
        self.labels = [self.overlays, NameTags(), SpeechBubbles()]
        self.hud = [ChatLog(), StatusHeading(keys=None), TuningCaptions(), KillFeed(), self.minimap]


class WindowParts:
    """The components of the window. Each is given what it needs here, and looks for nothing else."""

    def __init__(
        self, state: AppState, display: Display, keys: KeyBindings, settings: Settings, send: SendAction
    ) -> None:
        self._state, self._display, history = state, display, state.history
        camera, rig, cones, overlays = CameraController(state, keys), CameraRig(), VisionCones(), BotOverlays()
        dialog, help_sheet, audio = Dialog(state), HelpSheet(keys), AudioPlayer(settings, keys, display)
        player, dock = PlayerController(state, keys), TuningDock(state, keys)
        terminal = TerminalMenu(player, keys)
        scenarios = ScenarioController(state, display, keys, dialog, dock, camera)
        recovery = RecoveryController(state, display, keys, dialog, dock, scenarios)
        editor = ScenarioEditor(state, display, keys, send, scenarios, camera, dock, help_sheet)
        timeline, first_run = TimelineController(state, keys, display), FirstRunRenderer(history)
        viewpoint = BotViewpoint(state, camera, rig)
        inspector = Inspector(state, keys, viewpoint, camera, InspectorCard(keys, send, dock.show_key, state.look_back))
        blunders = BlunderTour(state, keys, camera, inspector)
        timeline_bar = TimelineBar(state, timeline, blunders, display, keys, send)
        metrics = MetricsScreen(state, keys, send, blunders, lambda: bool(dock.panel and dock.panel.state.dragging))
        dock.selected = lambda: inspector.name
        death = DeathReview(state, viewpoint, keys)
        hints = Hints(
            history, settings, keys, display, lambda: not dock.width, lambda: bool(death.rect or inspector.name)
        )
        self.trial = TrialController(state, display, keys)
        self._dock, self._editor, self._timeline_bar = dock, editor, timeline_bar
        self._inspector, self._terminal, self.camera, self.audio = inspector, terminal, camera, audio

        def other_pages() -> list[MenuPage]:
            settings_page = SettingsPage(display, settings, lambda: audio.menu_rows() + hints.menu_rows())
            return [KeysPage(display, keys, settings, dialog), settings_page]

        self.table: list[tuple[Component, Collection[Phase]]] = [
            # These move the camera and the player, and draw nothing.
            (camera, ALWAYS),
            (QuitPrompt(state, dialog, dock, scenarios, recovery), ALWAYS),
            (viewpoint, DESIGNER),
            (blunders, {Phase.LIVE, Phase.REVIEW}),
            (rig, DESIGNER),
            (player, ALWAYS),
            (PlaybackControls(state), DESIGNER),
            # The world, from the ground up.
            (SceneryRenderer(), ALWAYS),
            (GroundPrefetch(), ALWAYS),
            (ScorchRenderer(), ALWAYS),
            (CorpseRenderer(), ALWAYS),
            (FogOfWar(), ALWAYS),
            (cones, DESIGNER),
            (VisionPreview(dock, cones, camera), DESIGNER),
            (VehicleRenderer(airborne=False), ALWAYS),
            (first_run, DESIGNER),
            (SoldierRenderer(), ALWAYS),
            (EffectRenderer(), ALWAYS),
            (SmokeRenderer(), ALWAYS),
            (ModeMarks(), ALWAYS),
            (ModeOverlaySwitch(state), DESIGNER),
            (audio, ALWAYS),
            (VehicleRenderer(airborne=True), ALWAYS),
            (BeliefMarkers(viewpoint), DESIGNER),
            # Labels on bodies.
            (overlays, DESIGNER),
            (SelectionMarker(inspector), DESIGNER),
            (NameTags(), ALWAYS),
            (SpeechBubbles(), ALWAYS),
            # The HUD.
            (ChatLog(), ALWAYS),
            (StatusHeading(keys), DESIGNER),
            (hints, {Phase.LIVE, Phase.REVIEW}),
            (KillFeed(), ALWAYS),
            (Vitals(keys), ALWAYS),
            (Minimap(), ALWAYS),
            (WhatIfSummary(history, keys, first_run), DESIGNER),
            (ShooterMarkers(), ALWAYS),
            (Crosshair(keys, lambda: None if terminal.terminal else player.offer), ALWAYS),
            (death, DESIGNER),
            (inspector, DESIGNER),
            # Tools and menus.
            (terminal, ALWAYS),
            (VoiceMenu(player), ALWAYS),
            (FilmController(history, keys, lambda: cones.names_on + overlays.names_on), DESIGNER),
            (LikeMeController(history, dock, dialog), {Phase.LIVE, Phase.REVIEW}),
            (PastTuning(history, dock), DESIGNER),
            (timeline, DESIGNER),
            (timeline_bar, {Phase.REVIEW}),
            (scenarios, DESIGNER),
            (recovery, ALWAYS),
            (help_sheet, DESIGNER),
            (BehaviourReloader(state, dock), DESIGNER),
            (dock, DESIGNER),
            (LiveExporter(history, dock), DESIGNER),
            (BookmarkPrompt(state), {Phase.LIVE, Phase.REVIEW}),
            (editor, DESIGNER),
            (metrics, DESIGNER),
            (BlindTrialSetup(state, display, self.trial, dock), DESIGNER),
            (self.trial, ALWAYS),
            (MainMenu(state, display, keys, send, scenarios, other_pages), DESIGNER),
            (MomentController(state, display, dialog, inspector, blunders), {Phase.LIVE, Phase.REVIEW}),
            (dialog, DESIGNER),
            (Screenshot(state), DESIGNER),
            (Toast(), ALWAYS),
        ]
        """Updated and drawn from first to last, and offered input from last to first."""

    def active_in(self, phase: Phase) -> list[Component]:
        return [component for component, phases in self.table if phase in phases]

    def docked_width(self) -> int:
        return self._dock.width if self._state.phase in DESIGNER else 0

    def footer_height(self) -> int:
        return self._timeline_bar.height if self._state.phase is Phase.REVIEW else self._editor.toolbar_height

    def wants_cursor(self) -> bool:
        over_a_tool = self._state.phase in DESIGNER and (
            self._dock.hovered or self._inspector.covers(self._display.pointer)
        )
        return over_a_tool or self._state.wants_cursor or self._terminal.terminal is not None

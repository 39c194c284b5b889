import pygame
import pytest

from sandbox.view.app.window import first_size, open_window

# In points: small and scaled Windows laptops, MacBooks, and monitors.
DESKTOPS = [(1280, 720), (1366, 768), (1536, 864), (1440, 900), (1728, 1117), (1920, 1080), (1080, 1920), (3840, 2160)]
TITLE_BAR, TASKBAR, DOCK = 32, 48, 80


@pytest.mark.parametrize("desktop", DESKTOPS, ids=str)
def test_the_window_opens_clear_of_a_taskbar_or_dock_at_any_edge(desktop):
    size, maximized = first_size(desktop)
    assert min(whole - side for whole, side in zip(desktop, size, strict=True)) / 2 >= max(TITLE_BAR + TASKBAR, DOCK)
    assert maximized or size in ((1600, 900), (3200, 1800))


@pytest.mark.parametrize(
    ("desktop", "given", "maximized"),
    [((1366, 768), None, True), ((1920, 1080), None, False), ((800, 600), (640, 360), False)],
)
def test_on_a_small_desktop_the_system_sizes_the_window_unless_the_user_has(
    play, monkeypatch, desktop, given, maximized
):
    asked, make = [], pygame.Window
    monkeypatch.setattr(pygame.display, "get_desktop_sizes", lambda: [desktop])
    monkeypatch.setattr(pygame, "Window", lambda *args, **flags: asked.append(flags["maximized"]) or make(*args))
    open_window(given).destroy()
    assert asked == [maximized]

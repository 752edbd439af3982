from contextlib import ExitStack

from game.rules import read_record
from game.store.settings import SettingsFile
from tests.commands import free_port, listening
from tests.xvfb import eventually, needs_xvfb, real_window

START, DEAL, HINT, PLAY, NEXT_DEAL, SAVE = (890, 340), (680, 715), (675, 580), (850, 584), (680, 715), (180, 711)
LOBBY_BUTTON = (670, 808)


def shows_the_result(window):
    """Plays a hint if it is this window's turn."""
    picture = window.picture()
    if window.is_gold(*PLAY, picture):
        window.click(*HINT)
        window.click(800, 200, button=3)
    return picture.get_at((48, 420))[:3] > (240, 220, 0) and window.is_gold(*NEXT_DEAL, picture)


def saved_record(window, home):
    (path, *_) = eventually(lambda: window.click(*SAVE) or list((home / "records").glob("*.json")))
    return read_record(path.read_bytes())


@needs_xvfb
def test_a_deal_is_played_with_xdotool_in_a_real_window(home):
    SettingsFile(home / "settings.json").change(speed="fast")
    with real_window(home) as window:
        for button in (START, DEAL):
            eventually(lambda button=button: window.is_gold(*button))
            window.click(*button)

        eventually(lambda: shows_the_result(window), 180)
        assert sum(saved_record(window, home).settlement.points) == 0
        window.process.terminate()
        assert window.process.wait(20) == 0


@needs_xvfb
def test_three_real_windows_play_a_deal_in_one_room(tmp_path):
    port, homes = free_port(), [tmp_path / name for name in ("外婆", "玥玥", "阿喆")]
    with ExitStack() as stack:
        host = stack.enter_context(real_window(homes[0], "host", "--port", port, "--clock", 0, "--name", homes[0].name))
        eventually(lambda: listening(port))
        guests = [stack.enter_context(real_window(h, "join", f"127.0.0.1:{port}", "--name", h.name)) for h in homes[1:]]
        for window in (*guests, host):
            eventually(lambda window=window: window.is_gold(*LOBBY_BUTTON))
            window.click(*LOBBY_BUTTON)
        windows = [host, *guests]
        eventually(lambda: sum(map(shows_the_result, windows)) == len(windows), 240)
        records = {saved_record(window, home) for window, home in zip(windows, homes, strict=True)}
    assert [set(record.names) for record in records] == [{home.name for home in homes}]

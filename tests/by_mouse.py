"""Playing a real window by the colours on its screen."""

from game.rules import read_record
from tests.xvfb import eventually, is_gold, pixel

START, HINT, PLAY, NEXT_DEAL, SAVE = (896, 272), (675, 580), (850, 584), (680, 758), (180, 755)
LOBBY_BUTTON, PLAY_ANYWAY = (1290, 832), (966, 572)


def has_the_result_panel(picture):
    """By both pale margins of the widest panel. Any one pixel can be matched by a card that flies past."""
    colours = (picture.get_at(pixel(x, y)) for x in (68, 1532) for y in range(280, 680, 20))
    return all(red > 245 and green > 220 and blue > 175 for red, green, blue, _ in colours)


def shows_the_result(window):
    """Plays a hint if it is this window's turn."""
    picture = window.picture()
    if is_gold(picture, *PLAY):
        window.click(*HINT)
        window.click(800, 200, button=3)
    elif is_gold(picture, *PLAY_ANYWAY):  # A hint that came late is followed by the next, which may risk 包赔.
        window.click(*PLAY_ANYWAY)
    return has_the_result_panel(picture) and is_gold(picture, *NEXT_DEAL)


def saved_record(window, home):
    (path, *_) = eventually(lambda: window.click(*SAVE) or list((home / "records").glob("*.json")))
    return read_record(path.read_bytes())


def press_when_shown(window, *buttons):
    for button in buttons:
        eventually(lambda button=button: window.is_gold(*button))
        window.click(*button)


def play_a_solo_deal(window, home):
    press_when_shown(window, START)
    eventually(lambda: shows_the_result(window), 180)
    return saved_record(window, home)


def play_a_room_deal(windows, homes):
    """The host's window comes first. Returns each different record that they save."""
    for window in reversed(windows):
        press_when_shown(window, LOBBY_BUTTON)
    eventually(lambda: sum(map(shows_the_result, windows)) == len(windows), 240)
    return {saved_record(window, home) for window, home in zip(windows, homes, strict=True)}

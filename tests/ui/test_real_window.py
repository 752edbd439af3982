from game.rules import read_record
from game.store.settings import SettingsFile
from tests.xvfb import eventually, needs_xvfb, real_window

START, DEAL, HINT, PLAY, NEXT_DEAL, SAVE = (910, 410), (680, 700), (675, 580), (850, 584), (680, 715), (180, 711)


@needs_xvfb
def test_a_deal_is_played_with_xdotool_in_a_real_window(home):
    SettingsFile(home / "settings.json").change(speed="fast")
    with real_window(home) as window:
        for button in (START, DEAL):
            eventually(lambda button=button: window.is_gold(*button))
            window.click(*button)

        def play_until_the_result():
            picture = window.picture()
            if window.is_gold(*PLAY, picture):
                window.click(*HINT)
                window.click(800, 200, button=3)
            return picture.get_at((48, 420))[:3] > (240, 220, 0) and window.is_gold(*NEXT_DEAL, picture)

        eventually(play_until_the_result, 180)
        eventually(lambda: window.click(*SAVE) or list((home / "records").glob("*.json")))
        window.process.terminate()
        assert window.process.wait(20) == 0
    record = read_record(next((home / "records").glob("*.json")).read_bytes())
    assert sum(record.settlement.points) == 0

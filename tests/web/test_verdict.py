"""The coach's verdict on the page, in every shape."""

import pytest

from tests.repeats import repeats
from tests.rigs.page.verdict_screens import BRILLIANT, COUNTED, SHAPES, review_of, shapes, show
from tests.web.flaws import flaws_at

LOOKS = repeats([("en", True)], slow=[("zh", False), ("zh", True), ("en", False), ("en", True)])
_SPILT = """() => [...document.querySelectorAll(".laid-out, .proof, .unseen-cards, .judged-felt, .judged-body")]
    .filter(each => each.scrollWidth > each.clientWidth + 1).map(each => each.className)"""


@pytest.mark.parametrize(("language", "large"), LOOKS)
def test_the_largest_shapes_fit_the_smallest_phone_either_way_up(stage_for, phone_at, language, large):
    phone, flaws = phone_at(stage_for().link, language=language), {}
    for name in shapes(phone, large, repeats(["longest", "passed"], slow=list(SHAPES))):
        for size in ((320, 568), (568, 320)):
            flaws[name, size] = flaws_at(phone, [size]) or phone.page.evaluate(_SPILT)
    assert {screen: found for screen, found in flaws.items() if found} == {}


def test_a_verdict_counts_aloud_keeps_its_figures_back_and_steps_through_the_win(stage_for, phone_at):
    def texts(selector):
        return phone.page.locator(f".judged {selector}").all_text_contents()

    phone = phone_at(stage_for().link)
    show(phone, review_of(COUNTED))
    assert (texts(".unseen-cards .lit"), texts(".decides small")) == (["72"], ["第 21 手要不起 55"])
    assert (texts(".turn-label"), "少得" in texts(".judged-body")[0]) == (["放走稳赢"], False)
    phone.tap("Figures")
    assert texts(".yardsticks h3") == ["这一手平均少得 8.5 分"]

    phone.tap("Step by step")
    for label in (*["Next play"] * 4, "Previous play"):
        phone.tap(label)
    assert (texts(".sure-line .lit b"), texts(".turn-made")) == (["2"], ["不出", "不出", ""])
    assert phone.page.locator(".own-cards .fan").last.get_attribute("aria-label") == "♠6"
    phone.page.go_back()
    phone.page.locator(".play-panel.wrong").wait_for()

    phone.press(phone.spot(phone.page.locator(".turn-mark.brilliant")))
    phone.see("Play {number} of {plays}", number=BRILLIANT.number, plays=28)
    assert (texts(".coach-says .stamp"), texts(".wrong")) == (["妙手"], [])

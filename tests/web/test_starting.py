"""A page that cannot start says why."""

import pytest

from game.protocol.addresses import LOOPBACK
from tests.rigs.phone import PLAIN_ADDRESS, Phone

SCRIPT = {"content_type": "text/javascript"}
REFUSAL = {"status": 403, "content_type": "text/plain; charset=utf-8", "body": "请加上 --public-url\nSet --public-url"}


@pytest.fixture
def opened(browser, stage_for):
    phone = Phone(browser, "about:blank")
    phone.link = stage_for().link.replace(LOOPBACK, PLAIN_ADDRESS)
    yield phone
    phone.close()


def test_each_failure_to_start_is_named_in_both_languages(opened):
    page = opened.page
    cases = [
        ("**/main.js", {**SCRIPT, "body": "let a = b ?!? c;"}, ["浏览器太旧", "too old"]),
        ("**/main.js", {**SCRIPT, "body": "missing();"}, ["出错", "met an error", "missing is not defined"]),
        ("**/client/seat.js", {"status": 502}, ["没有加载完整", "did not load"]),
        ("**/{main.js,api/*}", REFUSAL, ["请加上 --public-url", "Set --public-url"]),
        ("**/api/door", REFUSAL, ["请加上 --public-url", "Set --public-url"]),
    ]
    for files, answer, texts in cases:
        page.route(files, lambda route, _request, answer=answer: route.fulfill(**answer))
        page.goto("about:blank")
        page.goto(opened.link)
        for text in texts:
            page.get_by_text(text).wait_for()
        page.unroute(files)
    opened.button("Sit down").wait_for()
    assert not page.locator("#starting").is_visible()
    page.add_init_script("delete window.ResizeObserver")
    page.reload()
    page.get_by_text("too old").wait_for()
    assert [fault for fault in opened.faults if "Content Security" in fault] == []

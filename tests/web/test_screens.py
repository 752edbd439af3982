import pytest

from tools.web.screens import tour, tour_of_a_night

# What a list has scrolled out of sight is judged by its width alone. A card is judged by the part of it that shows.
FLAWS = """() => {
    const flaws = [];
    const top = [...document.querySelectorAll(".screen, .veil")].pop();
    const name = each => each.getAttribute("aria-label") || each.textContent || each.className;
    for (const each of top.querySelectorAll("button, input, a, p, h1, h2, .fan, .plaque, .alarm, .points, .counter")) {
        const box = each.getBoundingClientRect();
        if (!box.width) continue;
        const scrolls = each.parentElement.closest(".scrolls");
        if (box.left < -1 || box.right > innerWidth + 1 || (!scrolls && (box.top < -1 || box.bottom > innerHeight + 1)))
            flaws.push(`off the screen: ${name(each)}`);
        const spills = each.clientWidth && each.scrollWidth > each.clientWidth + 1;
        if (spills && each.matches(".candy, .wood, p:not(.name), .points"))
            flaws.push(`text overflows: ${name(each)}`);
        if (!each.matches("button:enabled, input, a")) continue;
        if (Math.min(box.width, box.height) < 43.9) flaws.push(`small: ${name(each)}`);
        const raised = document.querySelector(".card[aria-pressed=true]");
        const corner = raised ? [[8, 12]] : [[4, 4], [42, 42]];
        const points = each.matches(".card") ? corner : [[box.width / 2, box.height / 2]];
        if (!scrolls && points.some(([x, y]) => !each.contains(document.elementFromPoint(box.x + x, box.y + y))))
            flaws.push(`covered: ${name(each)}`);
    }
    for (const each of top.querySelectorAll(".panel.scrolls, .sheet-body"))
        if (each.scrollWidth > each.clientWidth + 1) flaws.push(`too wide: ${each.className}`);
    if (top.querySelector(".accounts")?.getBoundingClientRect().top > innerHeight / 2) flaws.push("the result is low");
    for (const each of top.querySelectorAll(".ranks:not(.crowded) ol, .waiters"))
        if (each.scrollWidth > each.clientWidth + 1) flaws.push(`cut off: ${each.className}`);
    return flaws;
}"""


@pytest.mark.parametrize(
    ("language", "seats", "sizes"),
    [("zh", 3, [(844, 390), (390, 664)]), ("en", 4, [(768, 1024), (320, 568)])],
)
def test_every_screen_fits_and_every_target_takes_a_finger(browser, language, seats, sizes):
    flaws = {name: phone.page.evaluate(FLAWS) for name, phone in tour(browser, language, seats, sizes)}
    assert len(flaws) >= 20 * len(sizes)
    assert {name: found for name, found in flaws.items() if found} == {}


def test_every_screen_of_a_night_of_sixteen_fits(browser):
    screens = tour_of_a_night(browser, "en", 16, [(320, 568), (844, 390)])
    flaws = {name: phone.page.evaluate(FLAWS) for name, phone in screens}
    assert len(flaws) >= 30
    assert {name: found for name, found in flaws.items() if found} == {}

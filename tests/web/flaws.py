"""What is wrong with the screen that a phone shows."""

# What a list has scrolled out of sight is judged by its width, and a control there is scrolled to before it is tapped.
# A card is judged by the part of it that shows.
FLAWS = """() => {
    const flaws = [];
    const top = [...document.querySelectorAll(".veil")].pop() ?? document.querySelector(".screen");
    const all = selector => [...top.querySelectorAll(selector)].filter(each => each.getBoundingClientRect().width);
    const name = each => each.getAttribute("aria-label") || each.textContent || each.className;
    const meet = (one, other) => {
        const [a, b] = [one.getBoundingClientRect(), other.getBoundingClientRect()];
        return Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1
            && Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 1;
    };
    for (const each of all(`button, input, a, p, h1, h2, .fan, .plaque, .alarm, .points, .count, .counter,
            .bid-mark, .face-down`)) {
        const box = each.getBoundingClientRect();
        const scrolls = each.parentElement.closest(".scrolls");
        const aside = !each.parentElement.closest(".pans") && (box.left < -1 || box.right > innerWidth + 1);
        if (aside || (!scrolls && (box.top < -1 || box.bottom > innerHeight + 1)))
            flaws.push(`off the screen: ${name(each)}`);
        const spills = each.clientWidth && each.scrollWidth > each.clientWidth + 1;
        if (spills && each.matches(".candy, .wood, p:not(.name), .points"))
            flaws.push(`text overflows: ${name(each)}`);
    }
    for (const figure of all(".points, .held-cards")) {
        const frame = figure.closest(".account, .plaque, li, .seat-line")?.getBoundingClientRect();
        const box = figure.getBoundingClientRect();
        if (frame && (box.left < frame.left || box.right > frame.right)) flaws.push(`cut off: ${name(figure)}`);
        const beside = figure.closest(".account, .verdict, .seat-line")?.querySelectorAll(".fan, .left .call") ?? [];
        if ([...beside].some(each => meet(each, figure))) flaws.push(`hidden figure: ${name(figure)}`);
    }
    for (const figure of all(".account > .points"))
        if (all(".corner").some(each => meet(each, figure))) flaws.push(`under a button: ${name(figure)}`);
    for (const bubble of all(".speech .bubble"))
        for (const each of all(".prompt > *, .controls button, .tools button, .laid .fan"))
            if (meet(bubble, each)) flaws.push(`under one's own bubble: ${name(each)}`);
    for (const each of all(".panel.scrolls, .sheet-body, .ranks ol, .bench-strip"))
        if (each.scrollWidth > each.clientWidth + 1) flaws.push(`too wide: ${each.className}`);
    for (const title of all(".table-tile .title"))
        if (all(".ranks").some(each => meet(each, title))) flaws.push(`under the standings: ${name(title)}`);
    for (const each of all(".accounts")) {
        const box = each.getBoundingClientRect();
        if (box.top > innerHeight / 2) flaws.push("the result is low");
        if (box.bottom > each.parentElement.getBoundingClientRect().bottom + 1) flaws.push("a seat is clipped");
    }

    const scrolled = [top, ...all(".scrolls")].map(each => [each, each.scrollLeft, each.scrollTop]);
    for (const each of all("button:enabled, input, a")) {
        if (each.parentElement.closest(".scrolls")) each.scrollIntoView({block: "center", inline: "center"});
        const box = each.getBoundingClientRect();
        if (Math.min(box.width, box.height) < 43.9) flaws.push(`small: ${name(each)}`);
        const corner = document.querySelector(".card[aria-pressed=true]") ? [[8, 12]] : [[4, 4], [42, 42]];
        const points = each.matches(".card") ? corner : [[box.width / 2, box.height / 2]];
        if (points.some(([x, y]) => !each.contains(document.elementFromPoint(box.x + x, box.y + y))))
            flaws.push(`no tap reaches: ${name(each)}`);
    }
    for (const [each, ...place] of scrolled) each.scrollTo(...place);
    return flaws;
}"""


def flaws_of(screens):
    """By each screen's name. A flawless one has an empty list."""
    return {name: phone.page.evaluate(FLAWS) for name, phone in screens}


def flaws_at(phone, sizes):
    """Of the one screen, by each size at which it has any."""
    found = {size: phone.resize(size) or phone.page.evaluate(FLAWS) for size in sizes}
    return {size: flaws for size, flaws in found.items() if flaws}

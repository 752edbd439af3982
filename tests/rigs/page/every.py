"""Every screen of the phone's page."""

from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from typing import Any

from playwright.sync_api import Browser

from game.coach.review import review
from game.protocol.actions import Pause, Say, Vote
from game.protocol.room import DisconnectReason
from game.protocol.values import Face, Terms
from game.room.voting import VOTE_LASTS
from game.rules import read_cards, rule_set
from game.rules.tally import tally_of, write_ranks
from game.text.lan_words import DISCONNECT_REASONS
from game.text.language import Language
from tests.rigs.page.night_screens import knockout_tour, night_tour
from tests.rigs.page.online_screens import online_tour
from tests.rigs.page.regional_screens import regional_tour
from tests.rigs.phone import Phone
from tests.rigs.positions import deal_of
from tests.rigs.stage import OWNER, Stage

SIZES = ((320, 568), (568, 320), (390, 664), (844, 390), (768, 1024))
LONG_NAMES = {
    "zh": ("住在隔壁的王奶奶和她家的大花猫咪", "从广州赶回来过年的二舅家的小表妹"),
    "en": ("Grandma Wolfgang", "Maximilian Moore"),
}


def _sheet(phone: Phone, name: str, *taps: str) -> Iterator[str]:
    for label in taps:
        phone.tap(label)
        phone.page.get_by_role("dialog").wait_for()
        phone.rest()
    yield name
    phone.tap("Close")


def _getting_in(stage: Stage, phone: Phone, seats: int, names: Sequence[str]) -> Iterator[str]:
    phone.see("This room has a PIN")
    yield "locked"
    phone.tap("Knock")
    phone.see("Waiting for the host to let you in.")
    yield "knocking"
    yield from _sheet(phone, "pin", "Type the PIN")
    stage.answer(False)
    phone.see(DISCONNECT_REASONS[DisconnectReason.NOT_LET_IN])
    yield "not-let-in"
    phone.fill("PIN", "8866")
    phone.tap("Join")
    phone.see("Pick a mascot")
    phone.fill("Name", "小虎")
    yield "join"
    stage.know(Face("rabbit", names[1]), device=phone.page.evaluate("JSON.parse(localStorage.paodekuai).device"))
    phone.button("Not me").wait_for()
    yield "known"
    phone.sit(names[1], ready=False)
    for name in [names[0], "二叔"][: seats - 2]:
        stage.add(name)
        phone.page.locator(".sitter", has_text=name).wait_for()
    yield "lobby"
    phone.tap("Rules")
    phone.see("Goal")
    yield "rules"
    phone.tap("Combinations")
    phone.see("Any one card.")
    yield "rules-combinations"
    phone.tap("Back")


def _rules(seats: int) -> dict[str, Any]:
    return {"players": seats, "must_play": False, "deck": 52 if seats == 4 else 48, "side_bets": [1, 2, 3]}


def _on_turn(stage: Stage, phone: Phone, seats: int, pass_time: Callable[[float], None]) -> Iterator[str]:
    stage.lay(None)
    phone.button("No bet").wait_for()
    yield "bet"
    hands = {
        2: ("888334455779TTQQ", "2AKKQJJJT7666433"),
        3: ("888344579TQK", "2AKKQJJJT7666433", "555999"),
        4: ("888345", "2AKQJJJT76543", "559TQKA", "777992"),
    }[seats]
    deal = deal_of(*hands, first=0 if seats == 2 else seats - 1, bets=[2] + [0] * (seats - 1), **_rules(seats))
    phone.reach(stage.lay(deal, *{2: [], 3: ["55599"], 4: ["77799"]}[seats], "88834"))
    phone.tap("Hint")
    yield "turn"
    for name, *taps in (("menu", "Menu"), ("chat", "Talk"), ("scores", "Scores"), ("plays", "Menu", "Plays so far")):
        yield from _sheet(phone, name, *taps)
    phone.tap("Menu")
    phone.tap("Room")
    yield "hall-on-turn"
    phone.tap("To the table")
    phone.page.go_back()
    phone.button("Leave now").wait_for()
    yield from _sheet(phone, "leaving")
    _switch_large_cards(phone)
    yield "large"
    _switch_large_cards(phone)
    stage.say(OWNER, Pause(True))
    phone.see("The host has paused the game.")
    yield "paused"
    stage.say(OWNER, Pause(False))
    stage.say(OWNER, Vote(True))
    phone.button("Play on").wait_for()
    yield "vote"
    pass_time(VOTE_LASTS + 1)
    phone.page.get_by_role("dialog").wait_for(state="detached")
    hands = ("9", "6s Ks") if seats == 2 else ("345A", "6s Ks", *("9", "TT")[: seats - 2])
    phone.reach(stage.lay(deal_of(*hands, first=1, **_rules(seats))))
    phone.tap(phone.card("6s"))
    yield from _sheet(phone, "warning", "Play")
    phone.stop_timers()
    with stage.room() as room:
        room.receive(room.roster.people()[1].token, Say("这把牌太难打了，让我再想一想 Let me think"))
    phone.page.locator(".bubble").wait_for()
    yield "speaking"


def _switch_large_cards(phone: Phone) -> None:
    phone.tap("Menu")
    phone.tap(phone.page.get_by_role("switch", name=phone.words("Large cards")))
    phone.tap("Close")


def _endings(stage: Stage, phone: Phone, seats: int) -> Iterator[str]:
    longest = "3456789TJQKA" if seats == 4 else "33445566778899TT"
    others = ["2AKQJT9876543"] * 3 if seats == 4 else ["2AKKKQQQJJJT9876", "AAKQJT9876554433"][: seats - 1]
    phone.page.reload()
    phone.reach(stage.lay(deal_of(longest, *others, **_rules(seats))))
    phone.stop_timers()  # The result would follow the play before it could be looked at.
    stage.say(OWNER, Say(phrase="thanks"))
    stage.play(longest)
    phone.page.locator(".play .fan").wait_for()
    yield "longest"
    phone.page.reload()
    phone.button("Next deal").wait_for()
    yield "lost"
    phone.tap(phone.page.locator(".account").first)
    yield from _sheet(phone, "sums")
    yield from _review(stage, phone, seats)
    deal = deal_of("QQ97754", "88883", *("3", "456")[: seats - 2], first=1, **_rules(seats))
    stage.lay(deal, "8888", *[""] * (seats - 1), "3")
    phone.see("You win!")
    yield "won"
    second = phone.new_tab()
    phone.button("Play here").wait_for()
    second.close()
    yield "replaced"
    phone.tap("Play here")
    phone.page.get_by_role("dialog").wait_for(state="detached")
    stage.until(lambda room: all(member.online for member in room.roster.people()))
    phone.context.set_offline(True)
    phone.see("Reconnecting")
    yield "short-cut"
    phone.page.evaluate("() => { const now = Date.now; Date.now = () => now() + 10000; }")
    phone.page.get_by_role("dialog").wait_for()
    yield "reconnecting"
    phone.context.set_offline(False)
    phone.page.get_by_role("dialog").wait_for(state="detached")
    stage.close()
    phone.tap("Final scores")
    phone.button("Save picture").wait_for()
    yield "closed"


def _review(stage: Stage, phone: Phone, seats: int) -> Iterator[str]:
    """The phone holds the best cards, passes, and is shut out."""
    rules, rest = rule_set(**_rules(seats)), "3456789TJQKA" if seats == 4 else "334445556667789"
    others = write_ranks(tally_of(rules.cards) - tally_of(read_cards(f"3{rest}")))[::-1]
    hands = (others[at * rules.hand_size :][: rules.hand_size] for at in range(seats - 1))
    stage.lay(deal_of(f"3{rest}", *hands, **_rules(seats)), "3", *[""] * (seats - 1), rest)
    phone.button("Mistakes: {count} · see why", count=1).wait_for()
    yield "reviewed"
    phone.tap(phone.button("Mistakes: {count} · see why", count=1))
    phone.page.locator(".play-panel.wrong").wait_for()
    yield "review"
    phone.tap("Back")


def tour(
    browser: Browser,
    language: Language,
    seats: int,
    sizes: Sequence[tuple[int, int]],
    density: float = 1,
    names: Sequence[str] = (),
) -> Iterator[tuple[str, Phone]]:
    """Brings up each screen in turn, at rest, and at each of the sizes.

    To add a screen, bring it up in one of the parts and yield its name. The tests and the pictures then include it.
    """
    rules = rule_set(**_rules(seats))
    with (
        ThreadPoolExecutor(1) as coach,
        closing(
            Stage(Terms.of(rules, 100, deals=12, clock=60), "8866", lambda *seat: coach.submit(review, *seat))
        ) as stage,
        closing(Phone(browser, stage.address, language=language, density=density, calm=True)) as phone,
        stage.time_stopped() as pass_time,
    ):
        for part in (
            _getting_in(stage, phone, seats, names or LONG_NAMES[language]),
            _on_turn(stage, phone, seats, pass_time),
            _endings(stage, phone, seats),
        ):
            for name in part:
                yield from _at_each_size(name, phone, sizes)
        assert not phone.faults, phone.faults


def tour_of_a_night(
    browser: Browser, language: Language, people: int, sizes: Sequence[tuple[int, int]]
) -> Iterator[tuple[str, Phone]]:
    for name, phone in night_tour(browser, language, people, LONG_NAMES[language]):
        yield from _at_each_size(name, phone, sizes)


def tour_of_a_knockout(
    browser: Browser, language: Language, people: int, sizes: Sequence[tuple[int, int]]
) -> Iterator[tuple[str, Phone]]:
    for name, phone in knockout_tour(browser, language, people, LONG_NAMES[language][1]):
        yield from _at_each_size(name, phone, sizes)


def tour_of_regional_rules(
    browser: Browser, language: Language, sizes: Sequence[tuple[int, int]]
) -> Iterator[tuple[str, Phone]]:
    for name, phone in regional_tour(browser, language, LONG_NAMES[language]):
        yield from _at_each_size(name, phone, sizes)


def tour_of_a_server(
    browser: Browser,
    language: Language,
    sizes: Sequence[tuple[int, int]],
    density: float = 1,
    names: Sequence[str] = (),
) -> Iterator[tuple[str, Phone]]:
    for name, phone in online_tour(browser, language, names or LONG_NAMES[language], density):
        yield from _at_each_size(name, phone, sizes)


def _at_each_size(name: str, phone: Phone, sizes: Sequence[tuple[int, int]]) -> Iterator[tuple[str, Phone]]:
    """The size that the phone already has comes first, since each change has the whole page painted again."""
    now = tuple((phone.page.viewport_size or {}).values())
    for width, height in sorted(sizes, key=lambda size: size != now):
        phone.resize((width, height))
        yield f"{name}-{width}x{height}", phone

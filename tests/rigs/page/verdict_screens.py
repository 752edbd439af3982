"""Every shape of verdict on the phone's page, the largest of each part among them."""

import json
from collections.abc import Iterable, Iterator, Sequence
from contextlib import closing

import msgspec
from msgspec.structs import replace
from playwright.sync_api import Browser

from game.protocol.codec import encode
from game.protocol.review import Choice, Counting, DefenceTurn, Group, Proof, Reason, Reviewed, Step, Verdict
from game.protocol.values import Face, Terms, Words
from game.rules import Kind, read_cards, rule_set
from game.rules.cards import Cards
from game.text.language import Language
from tests.rigs.phone import Phone
from tests.rigs.stage import Stage

_FACES = Face("tiger"), Face("fox"), Face("panda", "Grandma Wolfgang"), Face("rabbit", "王二麻子家的大表哥")
_SHOW = """async ([review, table, large]) => {
    (await import("./client/memory.js")).remember({largeCards: large});
    const {reviewPart} = await import("./sheets/parts.js");
    (await import("./ui/overlays.js")).openSheet(() => reviewPart()?.reviewSheet(review, table));
}"""
_HOLDS, _PASSES = Words(zh="没人要得起", en="Nobody can beat it"), Words(zh="要不起", en="Cannot beat it")


def _cards(ranks: str) -> Cards:
    return read_cards(ranks) if ranks else ()


def _choice(ranks: str, points: float, left: str = "", name: Words | None = None) -> Choice:
    groups = tuple(Group(Kind.SINGLE, _cards(each), marked=not at) for at, each in enumerate(left.split()))
    note = Words(zh="被压住，收不回来了", en="Beaten, and the lead is gone") if points < 0 else _HOLDS
    outlook = Words(
        zh=f"平均 {points:+} 分，先出完的机会 35%", en=f"{points:+} pts on average, first out 35% of the time"
    )
    return Choice(name or Words(ranks, ranks), Kind.SINGLE, _cards(ranks), groups, points, 0.35, note, outlook)


def _proof(seat: int, number: int, decides: bool = False) -> Proof:
    zh = ("没有比 ", "plain"), ("5", "fault"), (" 大的对子", "plain")
    lacks = Reason(zh=zh, en=(("has no pair above ", "plain"), ("55", "fault")))
    return Proof(seat, number, Words(zh=f"第 {number} 手要不起 55", en=f"Play {number}: passed on 55"), lacks, decides)


def _line(groups: str) -> tuple[Step, ...]:
    return tuple(Step(Kind.SINGLE, _cards(each), _HOLDS) for each in groups.split())


def _defence(turns: str, seats: int) -> tuple[DefenceTurn, ...]:
    moves = enumerate(each.strip("-") for each in turns.split())
    return tuple(DefenceTurn(at % seats, Kind.SINGLE, _cards(each), _HOLDS if each else _PASSES) for at, each in moves)


_UNSEEN = (1, 0, 0, 0, 2, 0, 1, 0, 1, 1, 1, 0, 0)
COUNTED = Verdict(
    22,
    _cards("88644"),
    (),
    1,
    _choice("6", -1.5, "88 44"),
    _choice("88", 7, "44 6"),
    Reason(
        zh=(("外面的对子只剩 ", "plain"), ("77", "fault"), ("，", "plain"), ("先出 88 就稳赢", "merit")),
        en=(("The only pair still out is ", "plain"), ("77", "fault"), (", so 88 first wins for sure.", "merit")),
    ),
    mistake=True,
    big=True,
    counts=(5, 3, 4),
    label=Words(zh="放走稳赢", en="A sure win missed"),
    line=_line("88 44 6"),
    defence=_defence("88 - - 44 - - 6", 3),
    counting=Counting(_UNSEEN, (4,), (_proof(1, 14), _proof(2, 21, decides=True))),
)
_LONG = Reason(
    zh=(
        ("出单张9拆开了顺子，剩下的牌还要多出两手，", "fault"),
        ("外面比 K 大的单张只剩一张 2，" * 2 + "留住顺子更好。", "plain"),
    ),
    en=(
        (
            "The single 9 breaks up your straight, and what is left takes two more turns to play. " * 2
            + "Keep it whole.",
            "plain",
        ),
    ),
)
_PLAIN = replace(COUNTED, number=5, big=False, line=(), defence=(), counting=None, why=_LONG, counts=(16, 14, 11))
_PLAIN = replace(_PLAIN, hand=_cards("AKKQTT9998765543"), label=Words(zh="小失误", en="A small mistake"))
_SIXTEEN = "33445566778899TT"
BRILLIANT = replace(COUNTED, number=10, mistake=False, big=False, brilliant=True, played=COUNTED.better)
BRILLIANT = replace(BRILLIANT, label=Words(zh="妙手", en="Brilliant"))
SHAPES: dict[str, tuple[Verdict, int]] = {
    "counted": (COUNTED, 3),
    "plain": (
        replace(
            _PLAIN,
            over=_cards("3"),
            played=_choice("9", -4, "99 345678 TT KK 5 Q A"),
            better=_choice("Q", 2, "3456789T 99 KK 5 T A"),
            as_good=(Words(zh="单张5", en="the single 5"),),
        ),
        3,
    ),
    "longest": (
        replace(
            COUNTED,
            why=_LONG,
            hand=_cards("33445566778899TT"),
            played=_choice("3344556677", -3),
            counts=(13, 13, 12, 10),
            line=_line("TT 99 88 77 66 55 44 33"),
            defence=_defence("TT - - - 99 JJQQKK - -", 4),
            counting=Counting(_UNSEEN, (4, 8, 9), tuple(_proof(seat, n) for seat in (1, 2) for n in (11, 15))),
        ),
        4,
    ),
    "passed": (
        replace(
            COUNTED,
            hand=_cards(_SIXTEEN),
            over=_cards("33445566778899"),
            played=_choice("", -9, name=Words(zh="不出", en="Pass")),
            better=_choice(_SIXTEEN, 9),
            counts=(16, 2),
            line=_line(_SIXTEEN),
            defence=_defence(_SIXTEEN, 2),
            counting=None,
        ),
        2,
    ),
    "bid": (
        replace(
            _PLAIN,
            number=0,
            bid=True,
            played=_choice("", -30, "A KK 999", Words(zh="抢", en="Bid")),
            better=_choice("", 3, "A KK 999", Words(zh="不抢", en="No bid")),
        ),
        3,
    ),
    "brilliant": (BRILLIANT, 3),
}


def show(phone: Phone, review: Reviewed, seats: int = 3, large: bool = False) -> None:
    """On any of a room's pages, as if that deal of 28 plays had just been reviewed."""
    table = {"players": _FACES[:seats], "terms": Terms.of(rule_set()), "board": {"history": [0] * 28}}
    phone.page.evaluate(_SHOW, [json.loads(encode(review)), msgspec.to_builtins(table), large])
    phone.page.locator(".judged").wait_for()


def review_of(verdict: Verdict) -> Reviewed:
    if verdict.brilliant:
        return Reviewed(6, 3.4, 2.6, (), brilliants=(verdict,))
    return Reviewed(6, -3.7, -1.3, (verdict,), brilliants=(BRILLIANT,), left_out=(25, 28) * (verdict is not COUNTED))


def shapes(phone: Phone, large: bool, names: Iterable[str] = SHAPES) -> Iterator[str]:
    for name in names:
        verdict, seats = SHAPES[name]
        show(phone, review_of(verdict), seats, large)
        yield name
        if name in ("plain", "bid"):
            phone.tap("Figures")
            yield f"{name}-figures"
        if name in ("counted", "longest"):
            phone.tap("Step by step")
            for _turn in range(5):
                phone.tap("Next play")
            yield f"{name}-stepping"
    show(phone, Reviewed(0, 0, -6, (), left_out=(2, 5, 8)), large=large)
    yield "all-on-auto"


def tour_of_verdicts(
    browser: Browser, language: Language, sizes: Sequence[tuple[int, int]], density: float = 1
) -> Iterator[tuple[str, Phone]]:
    with (
        closing(Stage(Terms.of(rule_set()))) as stage,
        closing(Phone(browser, stage.link, language=language, density=density, calm=True)) as phone,
    ):
        for large in (False, True):
            for name in shapes(phone, large):
                for width, height in sizes:
                    phone.resize((width, height))
                    yield f"verdict{'-large' * large}-{name}-{width}x{height}", phone
        assert not phone.faults, phone.faults

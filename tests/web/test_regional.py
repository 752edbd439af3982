"""抢关, 首轮盖牌, 春天, 名堂 and the regional presets on the page."""

from contextlib import ExitStack, closing

import pytest

from game.coach.claims import Code
from game.coach.moments import BID
from game.coach.review import Decision, Option, Review
from game.protocol.actions import Play
from game.protocol.values import Terms
from game.rules import Deal, rule_set, settle
from tests.rigs.page.regional_screens import HANDS, RULES
from tests.rigs.quick_coach import done, reviewed
from tests.rigs.stage import OWNER, Stage
from tests.web.test_table import played, tap_quickly

BIDS = rule_set("classic-free", players=2, shutout_bid=True)
WHOLE_HANDS = ("456789TJQKA 444 55", "3333 5 66778899TT 2")

# What the effects say, in order, for as long as the page lives.
HEADLINES = """() => {
    window.headlines = [];
    const note = changes => changes.forEach(each => each.addedNodes.forEach(node => headlines.push(node.textContent)));
    new MutationObserver(note).observe(document.getElementById("effects"), {childList: true});
}"""


@pytest.fixture
def table(phone_at):
    """The phone sits second. Time stands still, so the table does nothing of its own accord."""
    with ExitStack() as stack:

        def sit_down(rules, *hands, first=1, examine=None, **terms):
            stage = stack.enter_context(closing(Stage(Terms.of(rules, **terms), examine=examine)))
            stack.enter_context(stage.time_stopped())
            phone = phone_at(stage.link, language="en")
            phone.sit("Ann", ready=False)
            for name in ("Bo", "Cy")[: rules.players - 2]:
                stage.add(name)
            phone.reach(stage.lay(Deal.written(rules, hands, first)))
            phone.page.evaluate(HEADLINES)
            return stage, phone

        yield sit_down


def deal_at(stage):
    with stage.room() as room:
        return room.tables[0].match.deal


def announced(phone, text):
    phone.page.wait_for_function("text => headlines.includes(text)", arg=text)


def test_a_bid_takes_two_deliberate_taps_and_costs_what_it_said(table):
    stage, phone = table(BIDS, *WHOLE_HANDS, stake=50)
    phone.page.reload()
    phone.page.evaluate(HEADLINES)
    stakes = phone.page.locator(".on-hand").text_content()
    assert phone.page.title() == "Your turn · 跑得快"
    phone.stop_timers()
    tap_quickly(phone, phone.button("Bid"), phone.button("Bid"))
    assert phone.button("Yes, bid").is_disabled() and deal_at(stage).bidder is None
    phone.page.evaluate("() => { window.setTimeout = realTimeout; }")
    for label in ("Think again", "Bid", "Yes, bid"):
        phone.tap(label)
    announced(phone, "Shut-out bid!")
    stage.play("5")
    stage.play("6")
    announced(phone, "The bid failed")
    assert phone.page.locator(".seat.mine .bid-mark").count() == 1
    paid = -settle(deal_at(stage), 50).points[1]
    assert stakes.strip() == f"Go out unbeaten: {paid:,} from each. Beaten once: {paid:,} to each."
    phone.page.reload()
    phone.see("Your bid failed")
    assert phone.page.locator(".account.first .call").text_content() == "Broke the bid"


def test_the_bench_a_big_screen_and_a_replay_show_who_declined_and_who_bid(table, phone_at):
    stage, phone = table(BIDS, *WHOLE_HANDS)
    bench, screen = phone_at(stage.link, language="en"), phone_at(stage.link, language="en", size=(844, 390))
    bench.sit("Di", ready=False)
    screen.tap("Big screen")
    for each in (bench, screen):
        each.see("Will {name} bid?", name="Ann")
    for label in ("Menu", "Room"):
        phone.tap(label)
    phone.see("Your turn")
    phone.page.go_back()
    phone.tap("No bid")
    for each in (phone, bench, screen):
        each.page.locator(".laid", has_text="No bid").wait_for()
    stage.bid(True)
    for each in (phone, bench, screen):
        each.page.locator(".seat", has_text=OWNER).locator(".bid-mark").wait_for()
    for ranks in ("456789TJQKA", "", "44455"):
        stage.play(ranks)
    screen.page.locator(".verdict", has_text="Made the bid").wait_for()
    phone.see("{name} made the bid", name=OWNER)
    stage.lay(Deal.written(BIDS, WHOLE_HANDS))
    for target in ("Scores", "Podium and replays", "Replays", phone.page.locator(".deal")):
        phone.tap(target)
    phone.page.locator(".holder", has_text=OWNER).locator(".bid-mark").wait_for()
    assert "No bid" in phone.page.locator(".holder", has_text="Ann").text_content()


def test_the_review_words_a_bid_as_an_answer_and_not_as_cards(table):
    hand = tuple(Deal.written(BIDS, WHOLE_HANDS).hands[1])
    bid, declined = Option(hand, -6.0, 0.1), Option((), 3.0, 0.4)
    review = Review("", 1, -32, (Decision(BID, bid, (declined, bid), 0, -9.0, Code.RASH_BID),))
    stage, phone = table(BIDS, *WHOLE_HANDS, examine=lambda _record, _seat: done(review))
    stage.bid(True)
    stage.play("5")
    stage.play("6")
    phone.page.reload()
    phone.tap(phone.button("Mistakes: {count} · see why", count=1))
    phone.tap("Figures")
    phone.see("This choice: {cost} pts lost", cost=9)
    phone.tap("Back")
    said = phone.page.locator(".play-panel h3, .no-cards").all_text_contents()
    assert said == ["You said", "Bid", "Say this", "No bid"]


def test_a_brilliant_is_stamped_on_the_result_and_opens_its_verdict(table):
    def examine(record, seat):
        made = reviewed(record, seat)
        best = (each._replace(top=(each.played,), reason=None, brilliant=True) for each in made.decisions)
        return done(made._replace(decisions=tuple(best)))

    stage, phone = table(BIDS.but(shutout_bid=False), *WHOLE_HANDS, examine=examine)
    for ranks in ("66778899TT", "2", "3333", "5"):
        with stage.room() as room:
            cards = room.tables[0].match.deal.after(ranks).board.history[-1].cards
            room.receive(stage.member("Ann").token, Play(room.tables[0].step, cards))
        if ranks != "5":
            stage.play("")
    phone.page.reload()
    phone.page.locator(".flawless").wait_for()
    phone.tap(phone.page.locator(".stamped", has_text="×3"))
    phone.page.locator(".judged .stamp").first.wait_for()


def test_a_covered_hand_shows_only_its_backs_until_its_turn(table):
    stage, phone = table(rule_set(players=2), "345", "789T", first=0, face_down=True)
    phone.see("Your cards stay face down until your first turn")
    assert (phone.hand(), phone.page.locator(".face-down").count(), phone.button("Sort").count()) == (set(), 4, 0)
    stage.play("3")
    phone.button("Hint").wait_for()
    assert (len(phone.hand()), phone.page.locator(".face-down").count()) == (4, 0)


def test_spring_and_special_hands_have_their_moments_and_their_lines(table):
    stage, phone = table(RULES, *HANDS)
    stage.bid(False, False, False, False)
    for ranks in ("6789TJ", "", "", "", "5555"):
        stage.play(ranks)
    announced(phone, "Spring!")
    announced(phone, f"{OWNER}: All high · All pairs · Four aces")
    phone.page.reload()
    phone.button("Next deal").wait_for()
    assert phone.page.locator(".account.first .item").all_text_contents()[1:] == [
        "Spring ×2+60",
        "Bomb+30",
        "Four 5s+30",
        "Others' special hands−40",
    ]


def test_sichuan_counts_no_rank_that_its_deck_lacks_and_names_short_straights_and_bombs(table):
    stage, phone = table(rule_set("sichuan", players=2), "TJQ A", "5s 6s 7s 9s 9h 9c Ks")
    assert phone.page.locator(".counter li span").all_text_contents() == [*"AKQJ", "10", *"98765"]
    assert phone.page.locator(".counter li b").all_text_contents() == [*"4344414333"]
    phone.sweep("7s", "5s")
    assert phone.page.locator(".selection").text_content() == "Straight"
    phone.tap("Play")
    played(stage, 1)
    stage.play("TJQ")
    phone.tap("Hint")
    assert (phone.page.locator(".selection").text_content(), len(phone.hand(selected=True))) == ("Bomb", 3)


def test_chaoshan_asks_for_the_three_of_diamonds_where_the_first_play_must_hold_it(table):
    _stage, phone = table(rule_set("chaoshan", players=2, open_with_lowest=True), "3s 9s", "3h 3d 4s 5s Ks", first=None)
    phone.see("Lead with {card}", card="♦3")
    for _hint in range(3):
        phone.tap("Hint")
        assert "3d" in phone.hand(selected=True)

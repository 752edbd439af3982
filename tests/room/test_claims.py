"""Coming back without a token, and phones that sleep."""

import pytest

from game.client.lan.new_room import RoomPlan
from game.protocol.actions import Decide, Hello, Pause
from game.protocol.notices import ClaimHeard, Told
from game.protocol.room import DisconnectReason, Hold
from game.protocol.values import PROTOCOL, Terms
from game.rules import rule_set
from tests.rigs.night_rig import Party, Person
from tests.room.test_night import party_of, read


def stranger_claims(party, member, phone=True):
    party.people.append(stranger := Person(party, "", phone=phone))
    stranger.call(member)
    return stranger


def test_a_name_can_be_claimed_only_while_its_owner_is_offline():
    party = party_of(3)
    assert (
        party.room.refusal(Hello(PROTOCOL, "a" * 32, secret=party.room.secret, claim=1))
        is DisconnectReason.CLAIM_REFUSED
    )
    party.people[1].close()
    stranger = stranger_claims(party, 1)
    (question,) = party.room.questions
    party.people[1].call()
    party.room.tick(0.1)
    party.host.send(Decide(question, True))
    read(party)
    assert (stranger.online, stranger.latest, party.people[1].latest.seat) == (False, None, 1)


@pytest.mark.parametrize("yes", [False, True])
def test_a_claim_shows_no_card_until_the_host_agrees_and_then_the_old_token_dies(yes):
    party = party_of(3)
    (lost := party.people[1]).close()
    stranger = stranger_claims(party, 1)
    party.people[2].send(Decide(*party.room.questions, True))
    assert (stranger.poll(0), stranger.latest) == ([ClaimHeard()], None)
    party.answer(yes)
    told = [each.text.en for each in party.people[2].poll(0) if isinstance(each, Told)]
    stranger.poll(0)
    assert (stranger.latest and stranger.latest.private.hand) == (lost.latest.private.hand if yes else None)
    assert told == ["P1 is back, on another device"] * yes
    old = Hello(PROTOCOL, lost.token, room=party.room.id)
    assert party.room.refusal(old) is (DisconnectReason.REMOVED if yes else None)


def test_a_host_without_a_window_refuses_every_claim(room):
    rig = room(owner=False)
    lost = rig.join("玥玥")
    rig.start()
    lost.close()
    rig.wait(1)
    assert rig.join(claim=lost.room.you).link.trouble is DisconnectReason.CLAIM_REFUSED


def test_the_host_pairs_a_phone_and_keeps_the_hosts_powers_on_both():
    party = Party(RoomPlan(Terms.of(rule_set()), big_screen=True), 3)
    phone = stranger_claims(party, 0)
    party.answer(True)
    party.start()
    phone.send(Pause(True))
    read(party)
    assert (phone.room.me.name, phone.room.mine, phone.latest.seated) == ("P0", True, True)
    assert (party.host.room.me.display, party.host.room.mine, party.host.latest.private) == (True, True, None)
    assert party.host.room.hold is Hold.PAUSED


def test_the_table_waits_longer_for_a_sleeping_phone_than_for_a_computer():
    def waited(phone):
        party = Party(RoomPlan(Terms.of(rule_set("classic-free"))), 1)
        for _ in range(2):
            party.arrive(phone)
        party.start()
        table = party.room.tables[0]
        while not table.match.deal.turn or table.match.deal.view().stuck:
            party.people[table.match.deal.turn].act()
            party.room.tick(1)
        party.people[table.match.deal.turn].close()
        step = table.step
        return next(seconds for seconds in range(1, 999) if party.room.tick(1) or table.step != step)

    assert waited(phone=True) > 3 * waited(phone=False)

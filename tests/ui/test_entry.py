"""Who gets in, by the host's clicks and by a guest's."""

from unittest.mock import patch

import pygame
import pytest

from game.protocol.actions import Decide
from game.protocol.room import DisconnectReason
from game.text.language import translator
from game.text.night_words import phone_advice
from game.ui.dialogs.dialog import Message
from game.ui.engine.canvas import STAGE
from game.ui.screens.lan.table import LanTable
from game.ui.table.layout import lay_out
from game.ui.table.top_bar import COUNTER
from game.ui.widgets.bar import BAR_HEIGHT
from game.ui.widgets.qr import QrCode
from tests.rigs.screens import entry_screens
from tests.rigs.screens.entry_screens import answer_to, at_the_table, calls, from_afar
from tests.rigs.screens.lan_screens import friend_hosts, joins, room_scene, soon
from tests.rigs.screens.night_screens import big_screen, gather
from tests.ui.test_lan import see


def company(game):
    return [each.name for each in room_scene(game).session.room.company]


def box_of(game, name):
    return next(hit.box for hit in game.shell.pointer.hits if hit.name == name)


def code_shown(game):
    """What the QR code on the screen holds."""
    with patch("game.ui.screens.lan.entry.QrCode", wraps=QrCode) as made:
        game.redraw()
    return made.call_args.args[0]


def test_one_tap_lets_a_knocker_in_and_one_turns_the_next_away(game):
    gather(game, 2, "fixed")
    from_afar(game)
    first, second = (calls(game, room_scene(game).session, name) for name in ("小明", "路人"))
    yes = answer_to(game, True)
    assert (first.state, "chime" in game.sounds) == (None, True)
    game.double_click(game.where(yes))
    soon(lambda: first.state, game)
    game.click(answer_to(game, False))
    soon(lambda: second.state or second.trouble, game)
    assert (second.trouble, company(game)) == (DisconnectReason.NOT_LET_IN, ["妈妈", "外婆", "小明"])
    assert "question" not in game.names


def test_a_question_takes_no_card_key_or_early_click_from_the_host_and_goes_with_its_caller(game):
    at_the_table(game)
    table, host = game.table, room_scene(game).session
    game.wait(2)
    table.hand.select(frozenset(cards := table.controls.my_move.hints[0]))
    from_afar(game)
    caller = calls(game, host, "小明")
    soon(lambda: game.send() or "question" in game.names)  # No game time passes.
    card, scale = box_of(game, "question"), game.window.size[0] / STAGE[0]
    game.drag([(round((card.right - 130) * scale), round((card.centery - 37) * scale))])
    answer_to(game, True)
    card, spots = box_of(game, "question"), [spot for n in (2, 3, 4) for spot in lay_out(*STAGE, n).spots]
    needed = [hit.box for hit in game.shell.pointer.hits if hit.name.startswith(("card:", "play", "hint"))]
    assert card.collidelist([COUNTER, *needed, *(s.plate for s in spots), *(s.plays for s in spots)]) == -1
    assert (game.scene, table.hand.selected) == (table, set(cards))
    game.key(pygame.K_RETURN)
    soon(lambda: not set(cards) & set(host.latest.private.hand), game)
    assert (caller.state, caller.trouble) == (None, None)
    caller.leave()
    soon(lambda: "question" not in game.names, game)


@pytest.mark.parametrize(("same", "names"), [(True, ["玥玥"]), (False, ["玥玥", "玥玥 2"])])
def test_the_host_says_whether_a_known_name_on_a_new_device_is_the_same_person(game, same, names):
    entry_screens.namesake(game)
    host = room_scene(game).session
    game.click(answer_to(game, same))
    soon(lambda: not host.room.questions, game)
    assert (company(game)[3:], host.room.person(3).online) == (names, same)


def test_somebody_removed_stays_out_even_with_the_new_link_until_let_back_in(game):
    gather(game, 2, "fixed")
    host = room_scene(game).session
    from_afar(game)
    guest = calls(game, host, "小明", secret=host.room.secret)
    see(game, person := f"person:{guest.room.you}")
    game.click(person, "remove", "yes")
    soon(lambda: host.room.removed and (guest.state, guest.trouble)[1], game)
    guest.leave()
    (again := calls(game, host, "小明", secret=host.room.secret)).leave()
    assert (again.trouble, host.room.questions) == (DisconnectReason.REMOVED, ())
    game.click("entry", "readmit:0")
    soon(lambda: "readmit:0" not in game.names, game)
    assert calls(game, host, "小明").state.me.name == "小明"


def test_the_pin_and_the_link_change_during_a_match_and_the_code_follows(game):
    guests = at_the_table(game)
    host = room_scene(game).session
    from_afar(game)
    game.click("code", "entry")
    secrets = [host.room.secret]
    assert code_shown(game).endswith(secrets[0])
    game.click("pin")
    game.type("2468")
    for button in ("yes", "new-link"):
        game.click(button)
        soon(lambda: host.room.secret not in secrets, game)
        secrets.append(host.room.secret)
        assert code_shown(game).endswith(secrets[-1])
    keys = [{"secret": secret} for secret in secrets] + [{"pin": "2468"}]
    assert [bool(calls(game, host, f"客{n}", **key).state) for n, key in enumerate(keys)] == [False, False, True, True]
    assert all(guest.online for guest in guests)
    game.click("your-turn")
    assert isinstance(game.scene, LanTable)


def test_turning_phones_off_says_first_who_would_be_sent_away(game):
    (guest,) = gather(game, 2, "fixed")
    host = room_scene(game).session
    host.hosting.room.roster.by_id(1).phone = True
    guest.prepare(False)
    soon(lambda: host.room.person(1).phone, game)
    game.click("entry", "phones")
    assert ("外婆" in game.scene.text, game.shell.settings.room_phones) == (True, True)
    game.click("yes")
    soon(lambda: not host.room.phones, game)
    assert not game.shell.settings.room_phones


def test_on_a_big_screen_a_question_leaves_the_counts_and_scores_in_sight(game, drawn):
    big_screen(7, "rotate", game)
    from_afar(game)
    calls(game, room_scene(game).session, "小明")
    answer_to(game, True)
    heights = [y for what, (_x, y) in drawn(game.redraw) if what.isdecimal() and y > BAR_HEIGHT]
    assert len(heights) == 6 and max(heights) + 40 < box_of(game, "question").top


@pytest.mark.parametrize("yes", [True, False])
def test_a_guest_who_knocks_sees_only_the_gate_until_the_host_answers(game, drawn, yes):
    owner = friend_hosts(game)
    from_afar(game)
    joins(game, owner)
    soon(lambda: owner.state.questions and room_scene(game).session.connection.knocking, game)
    shown = {what for what, _at in drawn(game.redraw)}
    assert ("正在敲门" in shown, "外婆" in shown, game.names) == (True, False, {"give-up", "shade"})
    owner.send(Decide(owner.room.questions[0].id, yes))
    see(game, "ready" if yes else "yes")
    assert isinstance(game.scene, Message) != yes


def test_a_mac_host_is_sent_to_the_firewall():
    assert "系统设置 → 网络 → 防火墙" in phone_advice(translator("zh"), "darwin")[0]

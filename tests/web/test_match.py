import json
import sys
from contextlib import ExitStack

from tests.commands import free_port, running
from tests.rigs.phone import play_until

HERE = ("--no-window", "--bind", "127.0.0.1")
# Runs the `python -m game …` that follows it, without the table's own pauses.
HURRIED = (
    sys.executable,
    "-c",
    "import sys, game.cli.main, game.room.tables\n"
    "game.room.tables.Tables._tempo = lambda tables, table: 0\n"
    "sys.exit(game.cli.main.main(sys.argv[4:]))",
)


def test_two_phones_and_a_guest_finish_through_a_reload_a_dropped_connection_and_a_restart(phone_at):
    port = free_port()
    command = ("host", *HERE, "--port", port, "--deals", 2, "--clock", 0, "--rules", "classic-free")
    with ExitStack() as stack:
        host = stack.enter_context(running(*command, prefix=HURRIED))
        host.stderr.readline()
        link = host.stderr.readline().strip()
        granny, ann = phones = [phone_at(link, calm=False), phone_at(link, language="en", size=(844, 390))]
        assert granny.page.evaluate("isSecureContext") is False
        granny.sit("奶奶")
        ann.sit("Ann")
        guest = stack.enter_context(running("join", f"127.0.0.1:{port}", *HERE, "--name", "二叔"))

        def on_turn(phone):
            """Others play until the table waits for this phone's choice. Nothing moves after that."""
            others = [each for each in phones if each is not phone]
            play_until(others, lambda: phone.button("Hint").count() or go_on(phone))
            return phone.hand()

        def go_on(phone):
            if phone.button("Next deal").count():
                phone.act()

        hand = on_turn(granny)
        granny.page.reload()
        granny.button("Hint").wait_for()
        assert granny.hand() == hand
        granny.act()

        hand = on_turn(ann)
        ann.context.set_offline(True)
        ann.see("Reconnecting")
        granny.see("Offline")
        ann.context.set_offline(False)
        ann.page.get_by_text("Reconnecting").wait_for(state="detached")
        ann.wait_for_hand(hand)

        host.kill()
        before = host.stdout.read()
        granny.see("Reconnecting")
        host = stack.enter_context(running(*command, prefix=HURRIED))
        assert "reopened" in host.stderr.readline()
        for phone in phones:
            phone.page.locator(".short-cut, .veil").wait_for(state="detached")
        ann.wait_for_hand(hand)

        play_until(phones)
        seen = [json.loads(line) for line in guest.stdout]
        totals = dict(zip(["奶奶", "Ann", "二叔"], seen[-1]["totals"], strict=True))
        for phone in phones:  # The host stays for as long as a phone is reading.
            phone.page.reload()
            for target in ("Final scores", "Replays", phone.page.locator(".deal").first, "Next play", "Close"):
                phone.tap(target)
            assert (phone.totals(), host.poll()) == (totals, None)
            for label in ("Menu", "Leave the room", "Leave now"):
                phone.tap(label)
        hosted = [json.loads(line) for line in (before + host.stdout.read()).splitlines()]
        assert (host.wait(), [line["deal"] for line in hosted], seen) == (0, [1, 2], hosted)

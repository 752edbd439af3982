from game.protocol.actions import BigScreen
from tests.rigs.stage import OWNER


def paired(stage, phone):
    """The phone takes the owner's place and powers."""
    stage.say(OWNER, BigScreen(True))
    phone.tap(phone.page.get_by_role("button", name=OWNER))
    phone.see("Is it you?")
    stage.answer(True)
    phone.page.locator(".lobby").wait_for()
    return phone

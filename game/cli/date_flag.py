"""`--date`"""

from datetime import date

from game.career.same_deals.day import FIRST_DAY, LAST_DAY
from game.rules import Malformed
from game.rules.errors import N_


def chosen_day(text: str | None) -> date:
    try:
        day = date.today() if text is None else date.fromisoformat(text)
    except ValueError:
        day = date.min
    if not FIRST_DAY <= day <= LAST_DAY:
        raise Malformed(N_("--date must be a day from 1900 to 2999, written YYYY-MM-DD, not '{date}'"), date=text)
    return day

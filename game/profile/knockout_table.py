"""The player's table in a round of a knockout."""

from functools import partial

from game.career.knockout.run import ME, MY_SEAT, PLAYER, deal_at, my_table
from game.career.knockout.tiers import DEALS, ROUNDS
from game.profile.contest_match import Contest, thinking_as
from game.profile.knockout import settle, table_name
from game.profile.opponents import face_of
from game.profile.profile import Profile
from game.protocol.values import Words
from game.store import contest_deals, knockouts
from game.text.knockout_words import chase_text, table_title
from game.text.language import Translate, in_both


def knockout_table(profile: Profile, key: str, _: Translate) -> Contest:
    run_id, number = key.partition(" ")[0], {str(each): each for each in range(ROUNDS)}[key.partition(" ")[2]]
    run, place = profile.career.database.read(partial(knockouts.load, run_id=run_id)), my_table(number)
    if run is None or number == run.withdrew or not run.tables[place].full or ME not in run.tables[place].entrants:
        raise LookupError(key)
    name = table_name(run, number)

    def note(deal: int) -> Words | None:
        deals = profile.career.database.read(lambda db: contest_deals.points(db, name))[: deal + 1]
        if not 0 < len(deals) < DEALS:
            return None
        totals = [sum(each) for each in zip(*deals, strict=True)]
        return in_both(chase_text, totals.pop(MY_SEAT) - max(totals), DEALS - len(deals))

    return Contest(
        table=name,
        title=in_both(table_title, run.level, number, ROUNDS),
        starts=[deal_at(run.id, place, deal) for deal in range(DEALS)],
        seat=MY_SEAT,
        others=[face_of(key) for key in run.seated(place) if key != PLAYER],
        level=run.level,
        think=thinking_as(profile, name, dict(enumerate(run.players(place)))),
        settle=partial(settle, run.id),
        note=note,
        keep_up=profile.knockouts.tables.keep_up,
        quick_hints=True,
    )

"""The player's table in a round of a knockout."""

from functools import partial

from game.career.knockout.run import ME, MY_SEAT, PLAYER, deal_at, my_table
from game.career.knockout.tiers import DEALS, ROUNDS
from game.profile.contest_match import Contest, thinking_as
from game.profile.knockout import table_name
from game.profile.opponents import face_of
from game.profile.profile import Profile
from game.store import knockouts
from game.text.knockout_words import table_title
from game.text.language import Translate, in_both


def knockout_table(profile: Profile, key: str, _: Translate) -> Contest:
    run_id, number = key.partition(" ")[0], {str(each): each for each in range(ROUNDS)}[key.partition(" ")[2]]
    run, place = profile.career.database.read(partial(knockouts.load, run_id=run_id)), my_table(number)
    if run is None or number == run.withdrew or not run.tables[place].full or ME not in run.tables[place].entrants:
        raise LookupError(key)
    name = table_name(run, number)
    return Contest(
        table=name,
        title=in_both(table_title, run.level, number, ROUNDS),
        starts=[deal_at(run.id, place, deal) for deal in range(DEALS)],
        seat=MY_SEAT,
        others=[face_of(key) for key in run.seated(place) if key != PLAYER],
        level=run.level,
        think=thinking_as(profile, name, dict(enumerate(run.players(place)))),
        settle=partial(profile.knockouts.settle, run_id=run.id),
        keep_up=profile.knockouts.tables.keep_up,
        quick_hints=True,
    )

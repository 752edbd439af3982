"""The table of one of the player's fixtures, with what the two rivals make of the same hands."""

from functools import partial

from game.career.league.hands import HOUSE, SEAT, deals_of
from game.career.league.season import LEAGUE_POINTS, ME, ROUNDS, Season
from game.profile.contest_match import Beside, Contest, thinking_as
from game.profile.league import count_deals
from game.profile.opponents import face_of
from game.profile.profile import Profile
from game.protocol.contest import Racer
from game.protocol.values import Words
from game.store import league
from game.text import league_words as words
from game.text.language import Translate, in_both
from game.text.rival_lines import greeting
from game.text.words import player_name


def key_of(season: Season, round_: int) -> str:
    return f"{season.number} {round_}"


def says_before(profile: Profile, season: Season, round_: int, rival: str) -> Words:
    met = profile.league.last_meeting(season, rival, round_)
    return in_both(greeting, rival, met.total(rival) - met.total(ME) if met else None)


def league_table(profile: Profile, key: str, _: Translate) -> Contest:
    """Only a fixture of the latest season opens, and none beyond the next."""
    season = profile.league.season()
    round_ = {key_of(season, each): each for each in range(min(season.played + 1, ROUNDS))}[key]
    if not season.seed:
        profile.league.begin(season.number)
        season = profile.league.season()
    profile.league.catch_up()
    starts, table = deals_of(season.seed, round_), league.table_of(season, round_)
    rivals = _Rivals(profile, season, round_)
    return Contest(
        table,
        in_both(words.fixture_title, season.division.name, round_ + 1),
        starts,
        SEAT,
        (),
        HOUSE,
        thinking_as(profile, table, dict.fromkeys(range(starts[0].rules.players), HOUSE)),
        settle=partial(count_deals, season, round_),
        beside=rivals.beside,
        note=rivals.note,
        keep_up=profile.league.tables.keep_up,
        race=rivals.race,
    )


class _Rivals:
    """They play the whole round at once, but each deal's result is given only when the player has finished it."""

    def __init__(self, profile: Profile, season: Season, round_: int) -> None:
        self._read, self._opened, self._round = profile.career.database.read, season, round_
        self._keys = season.rivals(round_)
        self._greetings = {key: says_before(profile, season, round_, key) for key in self._keys}

    def beside(self, number: int) -> list[Beside]:
        season, table, found = self._season(), league.table_of(self._opened, self._round), []
        for key in self._keys:
            points, face = season.points(self._round, key), face_of(key)
            record = self._read(partial(league.play_of, table=table, rival=key, number=number))
            found.append(Beside(face, in_both(player_name, face), points[number] if points else None, record))
        return found

    def race(self, finished: int) -> list[Racer]:
        season, racers = self._season(), []
        for key in (ME, *self._keys):
            points = season.points(self._round, key)
            total = sum(points[:finished]) if len(points) >= finished else None
            racers.append(
                Racer(None if key == ME else face_of(key), total, None if finished else self._greetings.get(key))
            )
        return racers

    def note(self, number: int) -> Words:
        fixture = self._season().fixture(self._round)
        if fixture.deals <= number:
            return in_both(words.rivals_still_playing)
        if fixture.decided:
            return in_both(words.fixture_verdict, place := fixture.place(ME), LEAGUE_POINTS[place - 1])
        theirs = [(face_of(key), fixture.points[key][number]) for key in self._keys]
        lead = fixture.total(ME) - max(map(fixture.total, self._keys))
        return in_both(words.deal_verdict, fixture.points[ME][number], theirs, fixture.place(ME), lead)

    def _season(self) -> Season:
        stored = self._read(partial(league.load, number=self._opened.number))
        return stored if stored and stored.seed == self._opened.seed else self._opened

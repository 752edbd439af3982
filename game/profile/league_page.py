"""The league as the window and a phone both show it."""

from itertools import takewhile

from game.career.league.divisions import DIVISIONS, FIXTURE_PRIZES
from game.career.league.hands import DEALS, RULES
from game.career.league.season import GO_DOWN, GO_UP, LEAGUE_POINTS, ME, PLAYERS, ROUNDS, Fixture, Row, Season
from game.profile.league_table import key_of, says_before
from game.profile.opponents import face_of
from game.profile.profile import Profile
from game.protocol import league as pages
from game.protocol.values import Face, Words
from game.text import league_words as words
from game.text.character_lines import line
from game.text.language import both, in_both

FORM = 3
_MOVES: dict[int, pages.Move] = {1: "up", 0: "stay", -1: "down"}


def league_page(profile: Profile) -> pages.LeaguePage:
    season = profile.league.season()
    table, division = season.table(), season.division
    rivals = season.rivals(season.played) if season.played < ROUNDS else ()
    rows = (
        pages.LeagueRow(
            _face(row.key),
            row.places[-FORM:],
            row.firsts,
            row.league_points,
            _MOVES[season.move(place)],
            row.key in rivals,
        )
        for place, row in enumerate(table, 1)
    )
    decided = takewhile(lambda fixture: fixture.decided, map(season.fixture, range(season.played)))
    shelf = (
        pages.ShelfTrophy(won.trophy, in_both(words.trophy_label, DIVISIONS[won.level].name, won.place))
        for won in profile.league.shelf()
    )
    return pages.LeaguePage(
        begun=bool(season.seed),
        season=season.number,
        level=season.level,
        division=in_both(words.division_name, division.name),
        divisions=tuple(both(each.name) for each in DIVISIONS),
        cup=division.cup,
        purse=division.purse,
        rounds=ROUNDS,
        terms=in_both(words.terms, RULES.preset, DEALS),
        scoring=in_both(words.scoring, *LEAGUE_POINTS[:2]),
        rows=tuple(rows),
        results=tuple(_result(season, fixture) for fixture in decided),
        next=_next(profile, season, table) if rivals else None,
        ending=_ending(season) if season.over else None,
        shelf=tuple(shelf),
        rules=_rules(),
    )


def _face(key: str) -> Face | None:
    return None if key == ME else face_of(key)


def _contestant(
    fixture: Fixture, key: str, standing: int = 0, says: Words | None = None, met: Words | None = None
) -> pages.Contestant:
    place = fixture.place(key)
    scores = fixture.points[key], fixture.total(key), place, LEAGUE_POINTS[place - 1]
    return pages.Contestant(_face(key), *scores, standing, says, met)


def _result(season: Season, fixture: Fixture) -> pages.LeagueFixture:
    """Whoever finished above the player is glad."""
    place, contestants = fixture.place(ME), [_contestant(fixture, ME)]
    for key in season.rivals(fixture.round):
        says = in_both(line, key, "won" if fixture.place(key) < place or fixture.place(key) == 1 else "lost")
        contestants.append(_contestant(fixture, key, says=says))
    headline = in_both(words.place_headline, place)
    said = in_both(words.fixture_story, place, fixture.total(ME))
    told = key_of(season, fixture.round), DEALS, tuple(contestants), headline, said
    return pages.LeagueFixture(fixture.round + 1, *told, FIXTURE_PRIZES[place - 1])


def _next(profile: Profile, season: Season, table: list[Row]) -> pages.LeagueFixture:
    round_, fixture = season.played, season.fixture(season.played)
    standings = {row.key: place * bool(season.counted) for place, row in enumerate(table, 1)}
    contestants = [_contestant(fixture, ME, standings[ME])]
    for key in season.rivals(round_):
        met = profile.league.last_meeting(season, key, round_)
        meeting = in_both(words.last_meeting, met.total(ME) - met.total(key) if met else None)
        contestants.append(
            _contestant(fixture, key, standings[key], says_before(profile, season, round_, key), meeting)
        )
    deals = len(season.points(round_, ME))
    headline = in_both(words.next_headline, round_ + 1, bool(deals))
    aim = in_both(words.so_far, deals, DEALS) if deals else _aim(season, table)
    return pages.LeagueFixture(round_ + 1, key_of(season, round_), deals, tuple(contestants), headline, aim)


def _aim(season: Season, table: list[Row]) -> Words:
    """What there is to play for. A place that is out of reach is not dangled."""
    if season.counted < season.played:
        return in_both(words.others_still_playing)
    if not season.counted:
        return in_both(words.opening_aim)
    place, most = season.place, LEAGUE_POINTS[0] * (ROUNDS - season.played)

    def gap_to(target: int) -> int:
        return table[target - 1].league_points - table[place - 1].league_points

    if place == 1:
        return in_both(words.holding, "title")
    if season.move(place) > 0:
        return in_both(words.holding, "promotion")
    aims: list[tuple[words.Aim, int]] = [("promotion", GO_UP) if season.move(1) else ("title", 1), ("trophy", 3)]
    if season.move(place) < 0:
        aims = [("safety", PLAYERS - GO_DOWN)]
    within_reach = ((aim, gap_to(target)) for aim, target in aims if target < place and gap_to(target) <= most)
    found = next(within_reach, None)
    return in_both(words.chasing, *found) if found else in_both(words.playing_on, FIXTURE_PRIZES[0])


def _ending(season: Season) -> pages.SeasonEnding:
    place, division = season.place, season.division
    move = season.move(place)
    after = DIVISIONS[season.level + move].name
    headline = in_both(words.season_headline, place, move)
    said = in_both(words.season_story, division.name, place, move, after)
    prizes = division.trophy(place), division.prize(place)
    return pages.SeasonEnding(_MOVES[move], season.level + move, *prizes, headline, said)


def _rules() -> tuple[pages.LeagueRule, ...]:
    first, second, _third = LEAGUE_POINTS
    figures = {"deals": DEALS, "rounds": ROUNDS, "first": first, "second": second}
    figures |= dict(zip(("gold", "silver", "bronze"), FIXTURE_PRIZES, strict=True))
    return tuple(pages.LeagueRule(both(heading), both(text, **figures)) for heading, text in words.RULES)

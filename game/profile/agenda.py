"""Gathers what a career has waiting, and puts it in order and into words. No bot thinks here."""

from collections.abc import Callable
from datetime import date
from functools import partial

from game.career.agenda import Headway, Situation, order_of_the_day
from game.career.journey.stages import STAGES, Stage
from game.career.knockout import tiers
from game.career.league import hands
from game.career.league.season import ME, ROUNDS, Season
from game.career.same_deals.day import table_of
from game.career.summaries import TaskProgress
from game.coach.habits import to_practise
from game.profile.career_match import left_unfinished
from game.profile.daily_summary import DailySummary, daily_summary
from game.profile.knockout import Outlook
from game.profile.opponents import face_of
from game.profile.profile import Profile
from game.protocol.agenda import Activity, Agenda, Proposal
from game.protocol.values import Words
from game.store import contest_deals, league, rewards
from game.store.saved_matches import SavedMatch
from game.text import agenda_words as words
from game.text.language import in_both

MOST_PROPOSALS = 3


def agenda(profile: Profile) -> Agenda:
    career, today = profile.career, profile.career.today()
    read, saved, journey = career.database.read, left_unfinished(career), career.journey()
    daily, season, cup = daily_summary(career), profile.league.season(), profile.knockouts.outlook()
    week, due = read(lambda db: rewards.week(db, today)).task, len(to_practise(profile.coaching.book(), today))
    now = Situation(
        has_played=career.deals() > 0,
        learnt=read(lambda db: rewards.paid(db, "tutorial")),
        match_waits=saved is not None,
        knockout_waits=bool(cup.under_way or cup.news),
        same_deals="done" if daily.finished else "begun" if daily.begun else "new",
        fixture=_headway(profile, season, today),
        mistakes_due=due,
        week_earned=week.done >= week.task.goal,
        week_claimed=week.claimed,
        journey_ended=journey.stars(STAGES[-1]) > 0,
    )
    ways: dict[Activity, Callable[[], Proposal]] = {
        "knockout": partial(_knockout, cup),
        "fixture": partial(_fixture, season, now.fixture == "begun"),
        "same_deals": partial(_same_deals, daily, today),
        "tutorial": words.tutorial,
        "first_game": words.first_game,
        "mistakes": partial(words.mistakes, due),
        "week": partial(_week, week),
        "week_prize": partial(_week, week),
        "journey": partial(_journey, journey.furthest),
    }
    if saved:
        ways["match"] = partial(_match, saved)
    place = season.place if season.counted else None
    return Agenda(
        tuple(ways[activity]() for activity in order_of_the_day(now)[:MOST_PROPOSALS]),
        today.isoformat(),
        in_both(words.day_line, today),
        daily.day.isoformat(),
        in_both(words.daily_line, daily.played, daily.deals, daily.points),
        in_both(words.league_line, season.division.name, place),
        in_both(words.knockout_line, cup.under_way and cup.under_way.round, tiers.ROUNDS, cup.cups),
    )


def match_line(saved: SavedMatch) -> Words:
    terms = saved.match.terms
    return words.match_line(terms.rules, saved.level, min(saved.match.dealt_so_far + 1, terms.deals), terms.deals)


def _headway(profile: Profile, season: Season, today: date) -> Headway:
    read, table = profile.career.database.read, league.table_of(season, season.played)
    if season.played < ROUNDS and read(lambda db: contest_deals.begun(db, table)):
        return "begun"
    return (
        "done" if read(lambda db: rewards.paid_on(db, f"fixture {season.number} {season.played}")) == today else "new"
    )


def _match(saved: SavedMatch) -> Proposal:
    return words.match(match_line(saved), tuple(map(face_of, saved.opponents)))


def _knockout(cup: Outlook) -> Proposal:
    run = cup.under_way
    return (
        words.knockout_news()
        if run is None
        else words.knockout(run.level, run.round, tiers.ROUNDS, run.deals, tiers.DEALS)
    )


def _fixture(season: Season, begun: bool) -> Proposal:
    if season.played == ROUNDS:
        return words.season_played(season.division.name)
    rivals = tuple(map(face_of, season.rivals(season.played)))
    played = len(season.points(season.played, ME)) if begun else None
    return words.fixture(season.played + 1, rivals, played, hands.DEALS)


def _same_deals(daily: DailySummary, today: date) -> Proposal:
    played = daily.played if daily.begun else None
    return words.same_deals(daily.day, today, daily.preset, table_of(daily.day).opponents, played, daily.deals)


def _week(week: TaskProgress) -> Proposal:
    return words.week(week.task.text, week.done, week.task.goal, week.task.reward)


def _journey(stage: Stage) -> Proposal:
    return words.journey(stage.place.name, stage.number, tuple(map(face_of, stage.opponents)))

"""Opens the room that a player asks for, and pays for what is won in it."""

from datetime import date
from functools import partial
from typing import assert_never

from game.career import lessons
from game.career.journey import lessons as journey
from game.career.journey.goals import ME
from game.career.journey.setups import setups_of
from game.career.journey.stages import LESSON_REWARD, PLACES, STAGES, Stage, lesson_key, stages_of, star_key
from game.profile.career_match import CareerMatch, left_unfinished, match_for
from game.profile.contest_match import ContestMatch
from game.profile.contests import contest_for
from game.profile.counting import CountingRecord
from game.profile.earnings import earned
from game.profile.opponents import count_stage_deal, face_of
from game.profile.profile import Profile
from game.profile.scorekeeper import Scorekeeper
from game.protocol import solo
from game.protocol.contest import OpenContest
from game.protocol.counting import OpenCounting
from game.protocol.link import Link
from game.protocol.values import Face, Terms, Venue
from game.room.solo.counting import CountingRoom
from game.room.solo.drill import DrillRoom
from game.room.solo.lesson import LessonRoom
from game.room.solo.puzzle import PuzzleRoom
from game.room.solo.retry import RetryRoom
from game.room.solo.stage import Payment, StageRoom
from game.runtime.workers import Priority
from game.text.language import Translate


def open_room(profile: Profile, opening: solo.Opening, me: Face, _: Translate) -> Link:
    """Asking for what there is not, such as a match to resume, raises `LookupError`."""
    career = profile.career
    match opening:
        case solo.OpenMatch():
            return CareerMatch(profile, match_for(career, opening), me, _, opening.seed)
        case solo.ResumeMatch():
            if (saved := left_unfinished(career)) is None:
                raise LookupError(opening)
            return CareerMatch(profile, saved, me, _)
        case solo.OpenPuzzle(day, grade):
            return _puzzle(profile, date.fromisoformat(day), grade, me)
        case solo.OpenLesson(lesson):
            return _lesson(profile, lesson, me)
        case solo.OpenStage(number, hands):
            return _stage(profile, STAGES[number - 1], hands, me)
        case solo.OpenDrill(deal, number):
            return _drill(profile, deal, number, me)
        case OpenCounting(preset, options):
            work = partial(profile.workers.submit, Priority.TABLE)
            return CountingRoom(Terms(preset, options).rules, me, CountingRecord(career), work)
        case OpenContest(kind, key, result):
            return ContestMatch(profile, contest_for(profile, kind, key, _), me, _, result)
        case solo.PlayOn():
            return Scorekeeper(RetryRoom(opening, profile.workers.think), profile, _, counts=False)
        case _:
            assert_never(opening)


def _puzzle(profile: Profile, day: date, grade: int, me: Face) -> Link:
    career, deal = profile.career, profile.puzzles(day).result()[grade]
    pays, work = career.puzzle_pays(day, grade), partial(profile.workers.submit, Priority.TABLE)
    return PuzzleRoom(deal, grade, pays, me, work, lambda stars: earned(career.solve(day, grade, stars)))


def _lesson(profile: Profile, lesson: int | Venue, me: Face) -> Link:
    """A place's lesson is taught by its host. The tutorial pays at its end."""
    if isinstance(lesson, int):
        script, others = lessons.LESSONS[lesson], []
        worth = {"tutorial": lessons.TUTORIAL_REWARD} if script is lessons.LESSONS[-1] else {}
    else:
        place = {each.key: each for each in PLACES}[lesson]
        script, others = journey.LESSONS[place], [face_of(key) for key in stages_of(place)[-1].opponents]
        worth = {lesson_key(place): LESSON_REWARD}
    return LessonRoom(script, me, others, lambda: earned(profile.career.earn(worth)[1]))


def worth_of(stage: Stage) -> dict[str, int]:
    return {star_key(stage, star): coins for star, coins in enumerate(stage.star_rewards, 1)}


def _stage(profile: Profile, stage: Stage, hands: int, me: Face) -> Link:
    """Its deals stay out of the history and the rating, since their cards can be learnt."""
    setups, others, worth = setups_of(stage), [face_of(key) for key in stage.opponents], worth_of(stage)
    setup = setups[hands % len(setups)]

    def pay(stars: int) -> Payment:
        paid, news = profile.career.earn(dict(list(worth.items())[:stars]))
        return Payment(tuple(paid.get(key, 0) for key in worth), profile.career.journey().stars(stage), earned(news))

    review = partial(profile.reviews.of, seat=ME)
    work = partial(profile.workers.submit, Priority.TABLE)
    count = partial(count_stage_deal, profile.career, seat=ME, players=[me, *others])
    return StageRoom(stage, setup, me, others, profile.workers.think, work, count, pay, review)


def _drill(profile: Profile, deal: str, number: int, me: Face) -> Link:
    coaching, book = profile.coaching, profile.coaching.book()
    slip = {(each.deal, each.number): each for each in book}[deal, number]
    if (played := coaching.deal_of(slip)) is None:
        raise LookupError(deal)

    def mark(right: bool) -> tuple[int, int | None]:
        today = profile.career.today()
        coaching.reschedule(slip, when := book[slip].after(right, today))
        return when.rights, (when.due - today).days if when.due else None

    # By the stored review, so that the drill and the replay agree.
    review, reviews = coaching.stored(played.record, played.seat), profile.reviews
    first = next((each for each in review.decisions if each.number == number), None) if review else None
    return DrillRoom(slip, played, me, partial(reviews.judge_again, first=first) if first else reviews.judge, mark)

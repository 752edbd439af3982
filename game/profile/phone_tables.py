"""The rooms for one that a phone may open, and what it is told of each, since its page knows no lesson and no stage."""

from datetime import date

from msgspec.structs import replace

from game.career.journey import lessons as journey
from game.career.journey.setups import setups_of
from game.career.journey.stages import PLACES, STAGES, stages_of
from game.career.lessons import BY_TOUCH, LESSONS, Lesson
from game.career.puzzles import GRADE_NAMES
from game.profile.opponents import faces_in
from game.profile.pages import goals_of
from game.profile.profile import Profile
from game.profile.solo import open_room
from game.protocol import solo
from game.protocol.career import STAGES_DEAL, OpenReplay, TableOpened
from game.protocol.contest import OpenContest
from game.protocol.counting import OpenCounting
from game.protocol.decor import Decor
from game.protocol.link import Link
from game.protocol.values import Face, Terms, Words
from game.room.solo.replay import ReplayRoom
from game.room.solo.stage import StagesDeal
from game.rules.errors import N_
from game.text.journey_words import brief_text, stage_title
from game.text.language import both, in_both, translator


def open_table(
    profile: Profile, opening: solo.Opening | OpenReplay, me: Face, decor: Decor, stages_deal: StagesDeal | None
) -> tuple[Link, TableOpened]:
    """What is not on offer raises `LookupError` or `ValueError`."""
    told = _introduction(profile, opening, TableOpened("match", both(N_("Solo play")), None, *decor))
    if not isinstance(opening, OpenReplay):
        return open_room(profile, opening, me, translator("zh")), told
    if told.number == STAGES_DEAL:
        if stages_deal is None:
            raise LookupError(told.number)
        record, seat, faces = stages_deal
        return ReplayRoom(record, seat, faces, profile.reviews.of(record, seat), opening.step), told
    _key, record, seat, _opponents, guises, unaided = profile.career.deal(told.number)
    review = profile.reviews.of(record, seat)
    return ReplayRoom(record, seat, faces_in(record, guises), review, opening.step, unaided), told


def _introduction(profile: Profile, opening: solo.Opening | OpenReplay, told: TableOpened) -> TableOpened:
    match opening:
        case solo.OpenPuzzle(day, grade):
            if date.fromisoformat(day) > profile.career.today():
                raise LookupError(day)
            line = both(N_("Go out first against them both"))
            return replace(told, kind="puzzle", title=both(GRADE_NAMES[grade]), line=line, number=grade, day=day)
        case solo.OpenLesson(int(number)):
            line = both(N_("Lesson {number} of {lessons}"), number=number + 1, lessons=len(LESSONS))
            return replace(_as_lesson(told, LESSONS[number]), line=line, number=number, teacher="lion")
        case solo.OpenLesson(key):
            place = {str(each.key): each for each in PLACES}[str(key)]
            host, lesson = stages_of(place)[-1].opponents[0], _as_lesson(told, journey.LESSONS[place])
            return replace(lesson, line=both(place.name), place=place.key, teacher=host)
        case solo.OpenStage(number, hands):
            if not profile.career.journey().is_open(stage := STAGES[number - 1]):
                raise LookupError(number)
            title, line = in_both(stage_title, number, stage.title), in_both(brief_text, stage.kind, stage.rules)
            goals = goals_of(stage, setups_of(stage)[hands := hands % len(setups_of(stage))])
            return TableOpened("stage", title, line, stage.place.key, told.back, number, goals=goals, hands=hands)
        case solo.OpenDrill():
            line = both(N_("You once went wrong here. What would you play now?"))
            return replace(told, kind="drill", title=both(N_("Mistake book")), line=line)
        case OpenCounting(preset, options):
            venue = Decor(told.place, told.back).place_for(Terms(preset, options).rules)
            return replace(told, kind="counting", title=both(N_("Counting drill")), place=venue)
        case OpenReplay(deal):
            return replace(told, kind="replay", title=both(N_("Review")), number=deal or profile.career.deals())
        case OpenContest(kind, key):
            return replace(told, kind="contest", contest=OpenContest(kind, key, result=True))
        case solo.PlayOn():
            return replace(told, kind="retry", title=both(N_("Try again")))
    return told


def _as_lesson(told: TableOpened, lesson: Lesson) -> TableOpened:
    advice = tuple(map(_by_touch, lesson.advice))
    return replace(told, kind="lesson", title=both(lesson.title), advice=advice, moral=_by_touch(lesson.moral))


def _by_touch(text: str) -> Words:
    words = both(BY_TOUCH.get(text, text))
    return replace(words, en=words.en.replace("click", "tap"))

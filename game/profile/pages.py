"""A career as the pages that a phone is sent. None of them reads more as the history grows."""

from game.career.achievements import SHELVES, Attainment
from game.career.coins import GIFTS, TIERS, Tier, level_for_a_player, level_of
from game.career.journey import lessons as journey_lessons
from game.career.journey.progress import Progress
from game.career.journey.setups import Setup, setups_of
from game.career.journey.stages import PLACES, Stage, stages_of
from game.career.lessons import LESSONS
from game.career.puzzles import GRADE_NAMES
from game.career.summaries import LAN, Filter, Line, TaskProgress
from game.coach.credit import Honours
from game.coach.habits import to_practise
from game.coach.rating import PLACEMENT
from game.profile.agenda import agenda, match_line
from game.profile.brilliants import Exhibit
from game.profile.career_match import left_unfinished
from game.profile.counting import CountingRecord
from game.profile.earnings import Earnings
from game.profile.opponents import face_of, last_opponents, regulars, stars_of
from game.profile.profile import Profile
from game.protocol import career as pages
from game.protocol.review import Placement
from game.protocol.values import Words
from game.store import deal_list, rewards
from game.text.character_words import style_name
from game.text.habit_words import HABITS
from game.text.journey_words import brief_text, goal_text, stage_title
from game.text.language import both, in_both
from game.text.rank_words import brilliant_name, gain_text, share_text, summing_up, way_up
from game.text.rule_words import REGIONS, preset_name, rules_name
from game.text.words import level_name, table_name

LATEST_DEALS, DEALS_A_PAGE, HABITS_SHOWN, BRILLIANTS_A_PAGE = 3, 20, 3, 8
_SHELF_OF = {each.key: place for place, shelf in enumerate(SHELVES) for each in shelf}


def home(profile: Profile) -> pages.HomePage:
    career = profile.career
    today, week, stage = career.so_far_today(), Earnings(career).holdings().week, career.journey().furthest
    return pages.HomePage(
        agenda=agenda(profile),
        tiers=tuple(map(_tier, TIERS.values())),
        for_a_player=level_for_a_player(today.wallet.coins),
        unfinished=pages.Unfinished(match_line(saved), saved.owes_a_deal)
        if (saved := left_unfinished(career))
        else None,
        tasks=tuple(map(_chore, today.tasks)),
        week=_chore(week.task),
        gifts=GIFTS,
        opened=week.opened,
        signed_in=week.signed_in,
        puzzles=len(GRADE_NAMES),
        stage=in_both(lambda _: f"{_(stage.place.name)} · {stage_title(_, stage.number, stage.title)}"),
        drills=len(to_practise(profile.coaching.book(), today.day)),
        lessons=len(LESSONS),
        learnt=career.database.read(lambda db: rewards.paid(db, "tutorial")),
        deals=career.deals(),
        medals_due=today.medals_due,
        level_up=level_of(today.wallet.xp)[0] * today.level_up,
        counting=CountingRecord(career).level(),
    )


def set_up(profile: Profile) -> pages.SetUpPage:
    places = (
        pages.RulesPlace(place, both(name), tuple(pages.Variant(key, both(words)) for key, words in presets.items()))
        for place, name, presets in REGIONS
    )
    cast = (
        pages.Regular(face_of(key), level, stars_of(key), in_both(style_name, key))
        for level in TIERS
        for key in regulars(level)
    )
    last = last_opponents(profile.career)
    return pages.SetUpPage(tuple(places), tuple(cast), last[1] if last else ())


def mine(profile: Profile) -> pages.MinePage:
    now, held = profile.coaching.overview(), Earnings(profile.career).holdings()
    standing, luck, skill = now.standing, [each.luck for each in now.recent], [each.skill for each in now.recent]
    needs = standing.placed, standing.rank, standing.points_needed, standing.choices_needed
    habits = [(each, HABITS[each.reason]) for each in now.habits[:HABITS_SHOWN]]
    return pages.MinePage(
        trend=tuple(rating.rating for _day, rating in standing.trend),
        placement=None if standing.rating else Placement(standing.placed, PLACEMENT),
        merits=_merits(now.honours, now.best),
        share=round(standing.share, 3),
        way_up=in_both(lambda _: " ".join(way_up(_, *needs))),
        luck=tuple(round(each, 1) for each in luck),
        skill=tuple(round(each, 1) for each in skill),
        summing_up=in_both(summing_up, sum(luck), sum(skill), len(luck)) if luck else None,
        reviewing=len(profile.reviews.left),
        level=level_of(profile.career.wallet().xp)[0],
        deals=now.totals.deals,
        wins=now.totals.wins,
        habits=tuple(
            pages.BadHabit(each.reason.value, both(words.name), both(words.advice), each.times, round(each.cost))
            for each, words in habits
        ),
        medals=tuple(map(_medal, held.attainments)),
        latest=past(profile, 0, LATEST_DEALS).deals,
    )


def brilliants(profile: Profile, page: int) -> pages.BrilliantsPage:
    found = profile.coaching.collection(page, BRILLIANTS_A_PAGE)
    shown = tuple(map(_brilliant, found.exhibits))
    return pages.BrilliantsPage(_merits(found.honours, found.best), found.page, found.pages, shown)


def past(profile: Profile, before: int, most: int = DEALS_A_PAGE) -> pages.PastPage:
    lines = profile.career.database.read(
        lambda db: deal_list.lines(db, Filter(), most + 1, deal_list.cursor_at(db, before))
    )
    return pages.PastPage(before, tuple(map(_past_deal, lines[:most])), len(lines) > most)


def journey(profile: Profile) -> pages.JourneyPage:
    progress = profile.career.journey()
    places = (
        pages.MapPlace(
            place.key,
            both(place.name),
            in_both(preset_name, place.preset),
            place in journey_lessons.LESSONS,
            tuple(_stage(stage, progress) for stage in stages_of(place)),
        )
        for place in PLACES
    )
    return pages.JourneyPage(tuple(places), progress.furthest.number)


def goals_of(stage: Stage, setup: Setup) -> tuple[Words, ...]:
    return tuple(in_both(goal_text, stage.deals, *goal) for goal in setup.goals)


def _tier(tier: Tier) -> pages.TableTier:
    faces = tuple(map(face_of, regulars(tier.level)))
    return pages.TableTier(tier.level, in_both(table_name, tier.level), tier.stake, tier.entry, faces)


def _chore(progress: TaskProgress) -> pages.Chore:
    task, done, claimed = progress
    return pages.Chore(task.key, both(task.text, goal=task.goal), done, task.goal, task.reward, claimed)


def _medal(attained: Attainment) -> pages.Medal:
    what, done, claimed = attained
    words = both(what.name), both(what.text, goal=what.goal)
    figures = _SHELF_OF[what.key], done, what.goal, what.reward
    return pages.Medal(what.key, *words, what.emblem, *figures, attained.earned, claimed)


def _merits(earned: Honours, best: float | None) -> pages.Merits:
    return pages.Merits(share_text(best), len(earned.brilliants), earned.flawless, earned.streak, earned.longest)


def _brilliant(exhibit: Exhibit) -> pages.Brilliant:
    view, cards = exhibit.view, exhibit.cards
    words = in_both(rules_name, view.rules), in_both(brilliant_name, view, cards), in_both(gain_text, exhibit.gain)
    return pages.Brilliant(*exhibit[:4], *words, view.hand, cards)


def _past_deal(line: Line) -> pages.PastDeal:
    played = line.played
    points = played.record.settlement.points[played.seat] if played else 0
    rules = in_both(rules_name, played.record.deal.rules) if played else in_both(preset_name, line.preset)
    against = in_both(level_name if line.opponents == LAN else table_name, line.opponents)
    mistakes = line.gist.mistakes if line.gist else None
    return pages.PastDeal(line.id, line.at, rules, against, points, line.won, mistakes, played is None)


def _stage(stage: Stage, progress: Progress) -> pages.MapStage:
    return pages.MapStage(
        stage.number,
        both(stage.title),
        in_both(brief_text, stage.kind, stage.rules),
        tuple(map(face_of, stage.opponents)),
        tuple(goals_of(stage, setup) for setup in setups_of(stage)),
        progress.stars(stage),
        progress.coins_left(stage),
        progress.is_open(stage),
        progress.needs_lesson(stage),
    )

"""`paodekuai career`"""

import json
from argparse import Namespace
from contextlib import closing

from game.career.coins import level_of
from game.career.cosmetics import keys_among
from game.cli.output import row, warn, write_lines
from game.client.client import Client
from game.coach.rating import PLACEMENT
from game.profile.earnings import Earnings
from game.protocol.limits import plain
from game.rules.errors import N_
from game.text.rank_words import placement_text, rank_title
from game.text.words import player_name

_LABELS = {
    "name": N_("Name"),
    "coins": N_("Coins"),
    "xp": N_("Experience"),
    "deals": N_("Deals"),
    "puzzle_stars": N_("Puzzle stars"),
    "house_rules": N_("House rules"),
    "unfinished": N_("Unfinished matches"),
    "rating": N_("Rating"),
    "rank": N_("Player rank"),
    "achievements": N_("Achievements"),
}


def run(args: Namespace) -> None:
    _ = args.translate
    with closing(Client(_, folder=args.folder)) as client:
        career, settings = client.career, client.settings
        standing = (coaching := client.profile.coaching).standing()
        rating, credit = standing.rating or coaching.estimate(), coaching.overview().honours
        holdings, decor = Earnings(career).holdings(), client.decor()
        task, done, claimed = holdings.week.task
        earned = [each.achievement.key for each in holdings.attainments if each.earned]
        facts = {
            "name": settings.name,
            **career.wallet()._asdict(),
            "deals": career.deals(),
            "puzzle_stars": career.puzzle_stars(),
            "house_rules": [mix.name for mix in settings.mixes],
            "unfinished": len(career.unfinished()),
            "rating": rating and rating.rating,
            "margin": rating and rating.margin,
            "provisional": rating and standing.rating is None,
            "placement": {"done": standing.placed, "deals": PLACEMENT},
            "brilliants": len(credit.brilliants),
            "flawless": {"deals": credit.flawless, "streak": credit.streak, "longest": credit.longest},
            "rank": standing.rank or None,
            "level": level_of(career.wallet().xp)[0],
            "achievements": earned,
            "unclaimed_achievements": [each.achievement.key for each in holdings.attainments if each.due],
            "card_backs": keys_among(holdings.owned, "back"),
            "tables": keys_among(holdings.owned, "place"),
            "costumes": keys_among(holdings.owned, "costume"),
            "frames": keys_among(holdings.owned, "frame"),
            "props": keys_among(holdings.owned, "prop"),
            "victories": keys_among(holdings.owned, "victory"),
            "card_back": decor.back,
            "table": decor.place,
            "gifts": {"opened": holdings.week.opened, "today": holdings.week.signed_in},
            "weekly_task": {"key": task.key, "done": done, "goal": task.goal, "claimed": claimed},
        }
        warn(_, client.problems())
    if args.json:
        write_lines([json.dumps(facts, ensure_ascii=False)])
        return
    facts["name"] = player_name(_, settings.face)
    facts["house_rules"] = _(", ").join(plain(mix.name) for mix in settings.mixes) or _("none")
    facts["rating"] = standing.rating.rating if standing.rating else placement_text(_, standing.placed)
    facts["rank"] = rank_title(_, standing.rank) if standing.rank else _("none")
    facts["achievements"] = f"{len(earned)}/{len(holdings.attainments)}"
    write_lines(row((_(label), facts[name]), (18, 0)) for name, label in _LABELS.items())

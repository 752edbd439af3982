"""Questions, solutions and progress as a player is sent them. The seat that is asked becomes seat 0."""

from collections.abc import Sequence

from game.career.counting.findings import YES, Question
from game.career.counting.hidden_hands import Pass, rivals_of
from game.career.counting.ladder import LEVELS, QUESTIONS, TO_RISE, Level, Progress, Round
from game.career.counting.topics import high_ranks
from game.protocol.counting import Climb, Clue, Ladder, PastTurn, Quiz, Rung, Solution
from game.protocol.values import Face, Words
from game.rules import Combo, RuleSet
from game.rules.cards import RANKS, Cards
from game.rules.errors import N_
from game.rules.tally import Tally, at_least, count, ranks_in, take, tally_of
from game.text import quiz_words as words
from game.text.language import Translate, both, in_both
from game.text.rule_words import passing_text, rules_name
from game.text.words import player_name, rank_name

TREND = 12


def ladder_of(progress: Progress, rules: RuleSet, ended: Round | None = None) -> Ladder:
    mixed, rungs = iter(words.MIXED_NAMES), []
    for level in LEVELS:
        marks = progress.marks_in(level.topic) if level.topic else []
        name = words.TOPIC_WORDS[level.topic].name if level.topic else next(mixed)
        rungs.append(Rung(both(name), level.topic, sum(marks), len(marks)))
    finished = [each for each in progress.climbs if each.finished][:TREND]
    in_hand = progress.in_hand(None)
    moved = ended.next_level - ended.level if ended and not ended.focus else None
    return Ladder(
        level=progress.level,
        rungs=tuple(rungs),
        trend=tuple(Climb(sum(each.marks), each.next_level) for each in reversed(finished)),
        rounds=progress.rounds,
        answered=len(in_hand.answers) if in_hand else 0,
        word=in_both(lambda _: words.marked(_word(_, progress, ended, moved))),
        terms=in_both(lambda _: f"{rules_name(_, rules)} · {passing_text(_, rules)}"),
        moved=moved,
    )


def _word(_: Translate, progress: Progress, ended: Round | None, moved: int | None) -> str:
    if ended:
        right = sum(ended.marks)
        return words.summing_up(_, right, QUESTIONS, moved, ended.level == len(LEVELS) and right >= TO_RISE)
    if in_hand := progress.in_hand(None):
        return _("Your round is waiting at *question {number}*.", number=len(in_hand.answers) + 1)
    goal = N_("Watch the plays with the counter hidden, then answer. Get *{right} of {asked}* to go up a level.")
    top = N_("You are at the top of the ladder. Can you get *all {asked}*?")
    return _(top if progress.level == len(LEVELS) else goal, right=TO_RISE, asked=QUESTIONS)


def caption_of(_: Translate, playing: Round) -> str:
    if playing.focus:
        return _(words.TOPIC_WORDS[playing.focus].name)
    return _("Level {level}", level=playing.level)


def quiz_of(question: Question, key: str, level: Level, players: Sequence[Face]) -> Quiz:
    deal, rules = question.deal, question.deal.rules
    dealt = tuple(len(deal.dealt[seat]) for seat in _seats(question))
    counts, turns = list(dealt), []
    for turn, top in deal.board.faced():
        counts[place := _seats(question).index(turn.seat)] -= len(turn.cards)
        laid = _laid(turn.cards, turn.combo)
        turns.append(PastTurn(place, turn.combo.kind, laid, counts=tuple(counts), leads=top is None))

    def say(template: str) -> Words:
        return in_both(lambda _: words.marked(_(template, **_blanks(_, question, players))))

    return Quiz(
        key=key,
        players=tuple(players),
        hand=tuple(sorted(deal.dealt[question.seat], key=lambda card: (-card.rank, card.suit))),
        counts=dealt,
        turns=tuple(turns),
        ranks="".join(RANKS[rank] for rank in _ranks_of(rules)),
        must_play=rules.must_play,
        pace=level.pace,
        once=level.once,
        tip=say(_tip(question, level)),
        text=say(words.TOPIC_WORDS[question.topic].question),
        note=both(_note(question)),
        choices=tuple(in_both(_choice, question, each) for each in question.choices),
    )


def solution_of(question: Question, chosen: int, players: Sequence[Face]) -> Solution:
    deal, finding = question.deal, question.finding
    unseen = [tally_of(deal.rules.cards) - tally_of(deal.dealt[question.seat])]
    for turn in deal.board.history:
        unseen.append(unseen[-1] - turn.combo.tally * (turn.seat != question.seat))
    hand, line = deal.hands[question.seat], []
    for play in finding.line:
        line.append(_laid(take(hand, play.tally), play))
        hand = tuple(card for card in hand if card not in line[-1])
    clues = [_clue(question, each) for each in finding.passes]
    if example := finding.example:
        rivals = enumerate(_seats(question)[1:], 1)
        clues = [Clue(place, both(N_("May hold")), cards=example.hands[seat][::-1]) for place, seat in rivals]
    several = finding.fact == "top single" and count(tally_of(deal.rules.cards), finding.ranks[0]) > 1
    template = words.FACTS["top singles" if several else finding.fact]
    return Solution(
        chosen=chosen,
        right=question.choices.index(question.answer),
        why=in_both(lambda _: words.marked(_(template, **_blanks(_, question, players)))),
        unseen=tuple(tuple(count(each, rank) for rank in _ranks_of(deal.rules)) for each in unseen),
        lit="".join(RANKS[rank] for rank in sorted(finding.ranks)),
        clues=tuple(clues),
        line=tuple(line),
    )


def _seats(question: Question) -> list[int]:
    return [question.seat, *rivals_of(question.deal.view(question.seat))]


def _ranks_of(rules: RuleSet) -> tuple[int, ...]:
    return ranks_in(at_least(tally_of(rules.cards), 1))


def _laid(cards: Cards, play: Combo) -> Cards:
    """The body first. In a low straight, so are the A and the 2."""
    body = take(cards, play.body) if cards else ()
    return tuple(sorted(cards, key=lambda card: (card not in body, card in body and card.rank <= play.top, card)))


def _tip(question: Question, level: Level) -> str:
    rules = question.deal.rules
    if level.topic is None:
        return words.ONCE_TIP if level.once else words.NO_TIP
    if question.topic == "bomb" and (rules.triple_bomb or rules.ace_bomb):
        return words.SMALL_BOMB_TIP if rules.triple_bomb else words.ACE_BOMB_TIP
    if question.topic == "read" and not rules.must_play:
        return words.FREE_PASS_TIP
    return words.TOPIC_WORDS[question.topic].tip


def _note(question: Question) -> str:
    rules = question.deal.rules
    if question.topic == "win":
        return N_("Sure: you go out first, whatever they hold and however they play.")
    if question.topic == "read":
        return N_("Go by what has been played, and by the passes.")
    if len(rules.cards) > rules.players * rules.hand_size:
        return N_("Out: neither played nor in your hand. Undealt cards count.")
    return N_("Out: neither played nor in your hand.")


def _choice(_: Translate, question: Question, choice: int) -> str:
    match question.topic:
        case "high":
            return str(choice)
        case "single":
            return rank_name(choice)
        case "pair":
            return _("{top}-{top}", top=rank_name(choice))
        case "win":
            return _("A sure win") if choice == YES else _("Not sure")
    return _("Possible") if choice == YES else _("Impossible")


def _clue(question: Question, made: Pass) -> Clue:
    rules, place = question.deal.rules, _seats(question).index(made.seat)
    seen = N_("Turn {number}: could not beat {over}") if rules.must_play else N_("Turn {number}: passed on {over}")

    def shows(_: Translate) -> str:
        return words.lacks(_, made.over, made.rules_out) if rules.must_play else _("That proves nothing")

    return Clue(
        place,
        in_both(lambda _: words.marked(_(seen, number=made.number, over=words.named(_, made.over, rules)))),
        in_both(lambda _: words.marked(shows(_))),
    )


def _blanks(_: Translate, question: Question, players: Sequence[Face]) -> dict[str, object]:
    """Whatever the question's sentences may name."""
    deal, finding, rules = question.deal, question.finding, question.deal.rules
    unseen = deal.view(question.seat).unseen
    blanks: dict[str, object] = {"ranks": words.ranks_listed(_, finding.ranks)}

    def high_in(cards: Tally) -> int:
        return sum(count(cards, rank) for rank in high_ranks(rules))

    if question.topic == "high":
        total, dealt, out = map(high_in, (tally_of(rules.cards), tally_of(deal.dealt[question.seat]), unseen))
        blanks |= {"total": total, "dealt": dealt, "played": total - dealt - out, "out": out}
    if play := finding.play:
        blanks |= {"play": words.named(_, play, rules), "rank": rank_name(play.top), "count": count(unseen, play.top)}
    if question.topic in ("single", "pair"):
        blanks["higher"] = words.ranks_listed(_, finding.ranks[:-1] or finding.ranks)
    if finding.seat is not None:
        blanks["name"] = player_name(_, players[_seats(question).index(finding.seat)])
    if finding.passes:
        blanks |= {"number": finding.passes[0].number, "over": words.named(_, finding.passes[0].over, rules)}
    if finding.line:
        *leads, last = (words.named(_, each, rules) for each in finding.line)
        blanks |= {"leads": words.listed(_, list(dict.fromkeys(leads))), "last": last}
    if finding.threat:
        blanks["threat"] = words.named(_, finding.threat, rules)
    return blanks

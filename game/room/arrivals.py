"""People on their way in: knocks, claims on a place, and new devices that give a known name."""

from collections import defaultdict
from collections.abc import Iterator

from game.protocol.actions import Hello
from game.protocol.limits import TokenBucket
from game.protocol.notices import ClaimHeard, Goodbye, KnockHeard, Told
from game.protocol.room import DisconnectReason
from game.protocol.values import MOST_PEOPLE, PROTOCOL, Face
from game.room.admission import Admission, Applicant
from game.room.attendance import Attendance
from game.room.identity import id_of, stem
from game.room.member import Member
from game.room.publisher import Publisher
from game.room.questions import Claim, JoinRequest, Namesake, OpenQuestion, Questions
from game.room.roster import Roster
from game.rules.errors import N_
from game.text.lan_words import trouble_text
from game.text.language import in_both

ANSWER_WITHIN = 120.0
CLAIMS_AT_ONCE, CLAIM_EVERY = 5, 20.0
KNOCKS_AT_ONCE, KNOCK_EVERY = 20, 10.0
KNOCK_AGAIN_AFTER = 30.0
_Waiting = JoinRequest | Claim


class Arrivals:
    """Each method that can let somebody in returns that member."""

    def __init__(
        self, roster: Roster, admission: Admission, attendance: Attendance, questions: Questions, publisher: Publisher
    ) -> None:
        self._roster, self._admission, self._attendance = roster, admission, attendance
        self._questions, self._publisher = questions, publisher
        self._claims = defaultdict[int, TokenBucket](lambda: TokenBucket(CLAIMS_AT_ONCE, CLAIM_EVERY))
        self._knocks = TokenBucket(KNOCKS_AT_ONCE, KNOCK_EVERY)
        self._turned_away: dict[str, float] = {}
        self._told_apart: set[tuple[int, str]] = set()

    def greet(self, applicant: Applicant) -> Member | None:
        """An applicant who has no `refusal`."""
        self.hang_up(applicant.hello.token)
        if applicant.hello.leaving:
            if member := self._roster.by_token(applicant.hello.token):
                self._attendance.dismiss(member)
        elif self._admission.must_knock(applicant):
            self._knock(applicant)
        else:
            return self._let_in(applicant)
        return None

    def hang_up(self, token: str) -> None:
        self._questions.withdraw(lambda each: isinstance(each, _Waiting) and each.applicant.hello.token == token)

    def claim_from_inside(self, newcomer: Member, claimed: int) -> None:
        """Only somebody who has not played yet can turn out to be somebody else."""
        if not (newcomer.deals or newcomer.owner or newcomer.table is not None):
            self._questions.withdraw(lambda each: isinstance(each, Namesake) and each.member is newcomer)
            self._claim(claimed, _as_applicant(newcomer))

    def look_at_name(self, member: Member) -> None:
        """Asks the owner about the next person whom this member may be."""
        self._questions.withdraw(lambda each: isinstance(each, Namesake) and each.member is member)
        if self._roster.owner and stem(member.name) and not (member.display or member.same_as):
            unasked = (each for each in self._namesakes(member) if (member.id, each.person) not in self._told_apart)
            if namesake := next(unasked, None):
                self._questions.ask(namesake)

    def decide(self, question: JoinRequest | Claim | Namesake, yes: bool) -> Member | None:
        match question:
            case JoinRequest(applicant) if yes:
                if (trouble := self._admission.lack_of_room(applicant)) is None:
                    return self._let_in(applicant)
                self._turn_down(applicant, trouble)
            case JoinRequest(applicant):
                self._turned_away[applicant.device] = self._attendance.now
                self._turn_down(applicant, DisconnectReason.NOT_LET_IN)
            case Claim(applicant, _since, member) if yes and self._fits(member, applicant):
                return self._hand_over(member, applicant)
            case Claim(applicant):
                self._turn_down(applicant, DisconnectReason.CLAIM_REFUSED)
            case Namesake(member, person) if yes:
                earlier = next((each for each in self._roster.members if each.identity == person), None)
                if earlier and member.online and self._fits(earlier, applicant := _as_applicant(member)):
                    return self._hand_over(earlier, applicant)
                member.same_as = person
            case Namesake(member, person):
                self._told_apart.add((member.id, person))
                self.look_at_name(member)
        return None

    def deadlines(self) -> list[float]:
        return [each.since + ANSWER_WITHIN for each in self._questions.values() if isinstance(each, _Waiting)]

    def drop_lapsed(self) -> None:
        for question in self._questions.withdraw(self._has_lapsed):
            if isinstance(question, JoinRequest):
                self._turn_down(question.applicant, DisconnectReason.NOT_LET_IN)
            elif isinstance(question, Claim):
                self._turn_down(question.applicant, DisconnectReason.CLAIM_REFUSED)

    def _has_lapsed(self, question: OpenQuestion) -> bool:
        if not isinstance(question, _Waiting):
            return question.member not in self._roster.members
        is_back = isinstance(question, Claim) and question.member.id not in self._admission.claimable()
        return is_back or self._attendance.now >= question.since + ANSWER_WITHIN

    def _knock(self, applicant: Applicant) -> None:
        now = self._attendance.now
        self._turned_away = {each: at for each, at in self._turned_away.items() if now - at < KNOCK_AGAIN_AFTER}
        waiting = sum(isinstance(each, JoinRequest) for each in self._questions.values())
        if waiting < MOST_PEOPLE and applicant.device not in self._turned_away and self._knocks.take(now):
            self._questions.ask(JoinRequest(applicant, now))
            self._publisher.deliver(applicant.hello.token, KnockHeard(self._admission.offers_pin))
        else:
            self._turn_down(applicant, DisconnectReason.NOT_LET_IN)

    def _let_in(self, applicant: Applicant) -> Member | None:
        roster, hello, member = self._roster, applicant.hello, self._admission.member_for(applicant)
        self._admission.remember(applicant)
        if member is None and hello.claim is not None:
            self._claim(hello.claim, applicant)
            return None
        face, arriving = Face(hello.mascot, hello.name), member is None or not member.present
        new_device = member is None or member.device == id_of(member.token) != applicant.device
        if member is None:
            member = roster.enrol(face, hello.token, device="" if hello.display else applicant.device)
            member.resting, member.display, member.device = hello.watch, hello.display, applicant.device
        elif member.token != hello.token:
            member.token = hello.token
            if stem(hello.name) not in ("", stem(member.name)):
                self._attendance.rename(member, face)
        elif new_device and member.identity == member.device and not member.deals:
            roster.identify(member, applicant.device)  # The owner, who is enrolled before their window says hello.
        elif new_device:
            member.device = applicant.device
        self._attendance.connect(member, hello)
        if arriving and not member.display:
            self._publisher.announce(N_("{name} has arrived"), member)
        if new_device:
            self.look_at_name(member)
        return member

    def _namesakes(self, member: Member) -> Iterator[Namesake]:
        name, admission = stem(member.name), self._admission
        for each in filter(None, map(self._roster.by_id, () if member.deals else admission.claimable())):
            if stem(each.name) == name and not each.owner:
                yield Namesake(member, each.identity, each.face)
        if not any(map(admission.regular, member.ids)):
            regulars = (each for each in admission.absent_regulars() if name in each.stems)
            yield from (Namesake(member, each.person, each.face) for each in regulars)

    def _claim(self, claimed: int, applicant: Applicant) -> None:
        """A member has at most one claim on them."""
        member, now = self._roster.by_id(claimed), self._attendance.now
        self.hang_up(applicant.hello.token)
        contested = any(isinstance(each, Claim) and each.member is member for each in self._questions.values())
        possible = self._roster.owner and claimed in self._admission.claimable() and not contested
        if member and possible and self._claims[claimed].take(now):
            self._questions.ask(Claim(applicant, now, member))
            self._publisher.deliver(applicant.hello.token, ClaimHeard())
        else:
            self._turn_down(applicant, DisconnectReason.CLAIM_REFUSED)

    def _fits(self, member: Member, applicant: Applicant) -> bool:
        newcomer = self._roster.by_token(applicant.hello.token)
        if newcomer and (newcomer.deals or newcomer.owner or newcomer.table is not None):
            return False
        room_for_one = (member.present and not member.display) or newcomer or self._admission.company < MOST_PEOPLE
        may_have_it = applicant.hello.sleeps or not member.owner
        return bool(room_for_one) and member.id in self._admission.claimable() and may_have_it

    def _hand_over(self, member: Member, applicant: Applicant) -> Member:
        """The old token dies."""
        roster, device, before = self._roster, applicant.device, (member.token, member.device)
        if newcomer := roster.by_token(applicant.hello.token):
            device, newcomer.token, newcomer.present = newcomer.device, "", False
            if place := roster.place_of(newcomer):
                roster.sit(place, None)
        member.token, member.device = applicant.hello.token, device
        if member.display:  # The computer stays the big screen, and both keep the owner's powers.
            screen = roster.enrol(Face(member.mascot), before[0])
            screen.owner, screen.display, screen.device = True, True, before[1]
            member.display = member.resting = False
        self._attendance.connect(member, applicant.hello)
        self._publisher.announce(N_("{name} is back, on another device"), member)
        return member

    def _turn_down(self, applicant: Applicant, why: DisconnectReason) -> None:
        inside = (member := self._roster.by_token(applicant.hello.token)) and member.present
        self._publisher.deliver(applicant.hello.token, Told(in_both(trouble_text, why)) if inside else Goodbye(why))


def _as_applicant(member: Member) -> Applicant:
    hello = Hello(PROTOCOL, member.token, screen=member.screen, sleeps=member.phone, keeps_deals=member.keeps_deals)
    return Applicant(hello)

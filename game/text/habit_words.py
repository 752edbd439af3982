"""What each kind of mistake is called once it is a habit, and what to do about it."""

from typing import NamedTuple

from game.coach.claims import Code
from game.rules.errors import N_


class HabitWords(NamedTuple):
    """`kept` and `played` are the cards of a little example, and `icon` is drawn beside them."""

    name: str
    advice: str
    kept: str
    played: str
    icon: str = ""


HABITS = {
    Code.MISSED_WIN: HabitWords(
        N_("Missing a sure win"), N_("Count what can still beat you"), "2s Ah", "5c", "icons/crown"
    ),
    Code.MISSED_SHUTOUT: HabitWords(
        N_("Missing a shut-out"), N_("Give an unplayed hand no way in"), "As Ah", "4c", "effects/padlock"
    ),
    Code.UNGUARDED: HabitWords(
        N_("Not guarding a last card"), N_("Play your singles from the top"), "Ah", "6c", "icons/siren"
    ),
    Code.LETS_OUT: HabitWords(
        N_("Letting a player out"), N_("Lead what they cannot follow"), "9s 9d", "5h", "icons/siren"
    ),
    Code.BREAKS_BOMB: HabitWords(N_("Breaking a bomb"), N_("Keep its cards together"), "8s 8h 8c", "8d"),
    Code.BREAKS_RUN: HabitWords(N_("Breaking a run"), N_("Play a pair or a spare card first"), "9s Td Jc Qh", "Ks"),
    Code.BREAKS_SET: HabitWords(N_("Splitting a pair or triple"), N_("Use your loose cards first"), "7s 7h", "7c"),
    Code.MORE_TURNS: HabitWords(
        N_("Taking too many turns"), N_("Leave yourself the fewest turns"), "4d 6s 9h Jc", "5s"
    ),
    Code.CONTROL_EARLY: HabitWords(N_("Top cards too early"), N_("Keep one to win the lead back"), "4d", "2s"),
    Code.CONTROL_LATE: HabitWords(
        N_("Top cards too late"), N_("Take the lead while you still can"), "2s Ad", "7h", "icons/clock"
    ),
    Code.POOR_KICKER: HabitWords(N_("Poor kickers"), N_("Carry small loose cards"), "6s 6h 6d", "Ac"),
    Code.WRONG_ORDER: HabitWords(N_("The wrong order"), N_("Lead what you can win back"), "5s 5d Kh Kc", "9h"),
    Code.NEEDLESS_PASS: HabitWords(
        N_("Passing needlessly"), N_("Shed cards whenever it is free"), "5c 8d", "Qh", "icons/waiting"
    ),
    Code.IGNORED_PASSES: HabitWords(
        N_("Forgetting their passes"), N_("Lead what they passed on"), "Ts Th", "4c", "icons/eye"
    ),
    Code.RISKS_BID: HabitWords(
        N_("Risking your bid"), N_("Leave the weakest for last"), "2s Ah Ac", "6d", "effects/padlock"
    ),
    Code.MISSED_CASH: HabitWords(N_("Missing bomb cash"), N_("Cash a bomb before the deal ends"), "8s 8h 8c 8d", "Kh"),
}

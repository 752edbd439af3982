"""What the player can do at the table: picking cards, hints, playing, passing and betting."""

from collections.abc import Callable, Sequence
from functools import partial

from game.client import picking
from game.client.advice import Advice
from game.rules import Card, Refusal, View
from game.rules.cards import Cards
from game.rules.tally import tally_of
from game.table.link import Link
from game.table.match import Phase
from game.table.messages import Auto, Bet, Play, Ready
from game.text.words import kind_name, refusal_text
from game.ui import theme
from game.ui.canvas import Canvas, box_at
from game.ui.language import _
from game.ui.motion import clamp
from game.ui.scenes.dialog import Question
from game.ui.scenes.table.director import Director
from game.ui.scenes.table.layout import Layout
from game.ui.scenes.table.seats import draw_clock
from game.ui.shapes import Finish
from game.ui.shell import Shell
from game.ui.widgets.buttons import Click, button, wood_button
from game.ui.widgets.panels import tag

Choice = tuple[str, str, Click, Finish]


class Controls:
    def __init__(self, shell: Shell, link: Link, director: Director, adviser: Callable[[View], Advice]) -> None:
        self._adviser = adviser
        self.hinted, self.no_hint_text = False, ""
        self._shell, self._link, self._director, self._hand = shell, link, director, director.hand
        self._answered = -1
        self._advice: tuple[int, Advice] | None = None
        self._hint_wanted = False

    @property
    def auto(self) -> bool:
        latest = self._director.latest
        return latest.players[latest.seat].auto

    @property
    def my_move(self) -> View | None:
        """The view, when the table is waiting for the player to choose."""
        state = self._director.state
        if not (state.view and state.view.my_turn and self._waiting) or self.auto:
            return None
        return None if state.view.rules.must_play and not state.view.position.legal()[0].tally else state.view

    @property
    def _waiting(self) -> bool:
        director = self._director
        return director.caught_up and self._answered != director.state.step and not director.latest.held

    def pick(self, cards: Sequence[Card]) -> None:
        if view := self._director.state.view:
            selected = self._hand.selected
            if len(cards) == 1:
                self._select(picking.after_click(view, selected, cards[0]))
            else:
                self._select(picking.after_sweep(view, selected, cards))

    def clear(self) -> None:
        if self._hand.selected:
            self._select(frozenset())

    def hint(self) -> None:
        self._hint_wanted = self._director.state.terms.hints
        self.advise()

    def advise(self) -> bool:
        """Start thinking when a turn begins, and show a hint that was asked for as soon as it is ready."""
        state, view = self._director.state, self.my_move
        if self._advice and self._advice[0] != state.step:
            self.stop_advising()
        if view is None or not state.terms.hints:
            self._hint_wanted = False
            return False
        if self._advice is None:
            self._advice = (state.step, self._adviser(view))
        if not (self._hint_wanted and self._advice[1].ready):
            return False
        self._hint_wanted, cards = False, self._advice[1].next()
        self.hinted = True
        self._select(frozenset(cards))
        if cards:
            self._shell.toast.hide()
        else:
            self._shell.toast.show(self.no_hint_text or _("Best to pass here"), 2)
        return True

    def stop_advising(self) -> None:
        if self._advice:
            self._advice[1].cancel()
        self._advice = None

    def play(self) -> None:
        if not (view := self.my_move):
            return
        if view.legal_plays() == [()]:
            self._try(view, ())
        elif self._hand.selected:
            self._try(view, tuple(sorted(self._hand.selected)))
        else:
            self._shell.toast.show(_("Pick the cards to play first"))

    def pass_turn(self) -> None:
        if view := self.my_move:
            self._try(view, ())

    def play_last_hand(self) -> None:
        view = self.my_move
        if view and self._shell.settings.auto_last_hand and picking.last_hand_goes_out(view):
            self._answer(Play(self._director.state.step, view.hand))

    def sort(self) -> None:
        self._shell.change(sort="combination" if self._shell.settings.sort == "rank" else "rank")
        self._director.sort_hand()

    def toggle_auto(self) -> None:
        self._link.send(Auto(not self.auto))

    def go_on(self) -> None:
        self._link.send(Ready(self._director.state.step))

    def synced(self) -> None:
        """Whatever was sent before the connection broke may never have arrived."""
        self._answered = -1
        self.stop_advising()

    def refused(self, reason: Refusal, cards: Cards) -> None:
        self._answered = -1
        if view := self._director.state.view:
            self._shell.toast.show(refusal_text(_, reason, view.position, tally_of(cards), view.board.required))
            self._shell.sound("refuse")

    def draw(self, canvas: Canvas, layout: Layout) -> None:
        state, middle = self._director.state, layout.width / 2
        prompt, choices = self._choices()
        clock = self._director.clock if choices else None
        step, gap = min(250, 1100 / max(1, len(choices))), 0 if clock is None else 114
        left, split = middle - (step * len(choices) + gap) / 2, max(1, len(choices) // 2)
        for place, (name, label, click, finish) in enumerate(choices):
            x = left + (place + 0.5) * step + gap * (place >= split)
            button(canvas, name, label, box_at(x, layout.controls_y, min(196, step - 16), 68), click, finish)
        if clock is not None:
            draw_clock(canvas, clock, (left + split * step + gap / 2, layout.controls_y))
        if prompt and not self._hand.selected:
            tag(canvas, prompt, (middle, layout.controls_y + (76 if state.view else -76)))
        if state.view is None or state.phase is not Phase.PLAYING:
            return
        wood_button(canvas, "sort", _("Sort"), box_at(middle + 720, layout.hand_y - 150, 112, 42), self.sort)
        if kind := picking.selection_kind(state.view, self._hand.selected):
            x = clamp(self._hand.selection_x(layout), 0, middle + 570)
            box = tag(canvas, kind_name(_, kind), (x, layout.hand_y - 151))
            canvas.sprite("icons/tag-tip", 20, (x, box.bottom + 3))

    def _choices(self) -> tuple[str, list[Choice]]:
        state = self._director.state
        if (
            state.phase is Phase.BETTING
            and state.seat in state.awaited
            and self._waiting
            and state.terms.rules.side_bets
        ):
            return _("Place a side bet before you see your cards"), [
                (
                    f"bet:{amount}",
                    _("Bet {amount}", amount=amount) if amount else _("No bet"),
                    partial(self._answer, Bet(state.step, amount)),
                    theme.GOLD_BUTTON if amount else theme.BLUE_BUTTON,
                )
                for amount in (0, *state.terms.rules.side_bets)
            ]
        if not (view := self.my_move):
            return "", []
        no: Choice = ("pass", _("Pass"), self.pass_turn, theme.GREEN_BUTTON)
        if not view.position.legal()[0].tally:
            return _("Nothing in your hand beats it"), [no]
        hint: Choice = ("hint", _("Hint"), self.hint, theme.BLUE_BUTTON)
        may_pass = view.board.to_beat is not None and not view.rules.must_play
        return _("Your turn") if view.board.to_beat else _("Your lead: play anything"), [
            *[no] * may_pass,
            *[hint] * state.terms.hints,
            ("play", _("Play"), self.play, theme.GOLD_BUTTON),
        ]

    def draw_take_over(self, canvas: Canvas, layout: Layout) -> None:
        if self.auto and self._director.state.phase is Phase.PLAYING:
            box = box_at(layout.width / 2, layout.hand_y + 44, 280, 68)
            button(canvas, "take-over", _("Take over"), box, self.toggle_auto, theme.RED_BUTTON)

    def _select(self, cards: picking.Selection) -> None:
        self._hand.select(cards)
        self._shell.sound("select")

    def _try(self, view: View, cards: Cards) -> None:
        verdict, send = view.judge(cards), partial(self._answer, Play(self._director.state.step, cards))
        if isinstance(verdict, Refusal):
            self.refused(verdict, cards)
        elif view.risks_liability(verdict):
            text = (
                _(
                    "The next player has one card, and this is not your highest single. If they go out on it, "
                    "you pay for everyone."
                )
                if cards
                else _(
                    "The next player has one card, and you could beat this single. If they go out on it, you "
                    "pay for everyone."
                )
            )
            yes = _("Play anyway") if cards else _("Pass anyway")
            self._shell.push(Question(self._shell, _("You may pay for all"), text, yes, send, _("Think again")))
        else:
            send()

    def _answer(self, action: Play | Bet) -> None:
        self._answered = action.step
        self._shell.toast.hide()
        self._director.hurry()
        self._link.send(action)

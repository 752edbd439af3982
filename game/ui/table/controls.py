"""What the player can do at the table: picking cards, hints, playing, passing, betting and bidding."""

from collections.abc import Callable, Sequence
from functools import partial

from game.client.session import picking
from game.client.session.session import Session
from game.protocol.actions import Bet, Bid, Play
from game.protocol.notices import Refused
from game.protocol.table import Choices
from game.rules import Card, Kind
from game.rules.cards import Cards
from game.rules.errors import N_
from game.text.words import kind_name, turn_prompt
from game.ui.dialogs.dialog import Question
from game.ui.engine import theme
from game.ui.engine.canvas import Canvas, box_at
from game.ui.engine.language import _, read
from game.ui.engine.motion import clamp
from game.ui.shell import Shell
from game.ui.table.director import Director
from game.ui.table.layout import Layout
from game.ui.table.seats import draw_clock
from game.ui.widgets.buttons import Item, button, wood_button
from game.ui.widgets.cards import ASPECT
from game.ui.widgets.panels import tag

BUTTON = (196, 68)
_RISKY_PLAY = N_(
    "The next player has one card, and this is not your highest single. If they go out on it, you pay for everyone."
)
_RISKY_PASS = N_(
    "The next player has one card, and you could beat this single. If they go out on it, you pay for everyone."
)


class Controls:
    def __init__(self, shell: Shell, session: Session, director: Director) -> None:
        self.no_hint_text, self.prompts, self.raises_only_play = "", True, True
        self._shell, self._session, self._director, self._hand = shell, session, director, director.hand
        self._hint_wanted = False
        self._confirming_at: int | None = None
        self._offered_at: int | None = None
        self._offered = False  # Whether what is raised is an only play that the player has not touched.
        self.allows_hint: Callable[[], bool] = lambda: True

    @property
    def my_move(self) -> Choices | None:
        """The choices, once the screen shows the turn that they are for."""
        return self._session.seat.choices(self._director.state) if self._director.caught_up else None

    @property
    def may_bid(self) -> bool:
        return self._director.caught_up and self._session.seat.may_bid(self._director.state)

    @property
    def in_turn(self) -> bool:
        """Whether the table waits for this player's play or bid."""
        return self.my_move is not None or self.may_bid

    def pick(self, cards: Sequence[Card]) -> None:
        # Somebody who clicks the only play out of habit does not mean to lower it.
        state, selected = self._director.state, frozenset() if self._offered else self._hand.selected
        if state.private and state.board:
            to_beat = state.board.to_beat.kind if state.board.to_beat else None
            if len(cards) == 1:
                self._select(picking.after_click(state.private, to_beat, selected, cards[0]))
            else:
                self._select(picking.after_sweep(state.private, to_beat, selected, cards, state.board.opening))

    def offer_only_play(self) -> bool:
        """Raise it, once a turn, and lower it if the turn goes by."""
        state = self._director.state
        if self._offered_at == state.step:
            return False
        cards, was_offered = frozenset[Card](), self._offered
        if self.raises_only_play and self.my_move and state.private and state.board:
            self._offered_at = state.step
            cards = picking.only_play(state.private, state.board.opening)
        self._offered = bool(cards)
        if cards or was_offered:
            self._hand.select(cards)
        return bool(cards or was_offered)

    def clear(self) -> None:
        if self._hand.selected:
            self._select(frozenset())

    def hint(self) -> None:
        self._hint_wanted = self._director.state.terms.hints and self.allows_hint()
        self.advise()

    def advise(self) -> bool:
        """Show a hint that was asked for, as soon as it is ready."""
        self._hint_wanted &= self.my_move is not None
        if not self._hint_wanted or (cards := self._session.seat.next_hint(self._director.state)) is None:
            return False
        self._hint_wanted = False
        self._select(frozenset(cards))
        if cards:
            self._shell.toast.hide()
        else:
            self._shell.toast.show(self.no_hint_text or _("Best to pass here"), 2)
        return True

    def play(self) -> None:
        if not (choices := self.my_move):
            return
        if not choices.offers:
            self._try(choices, ())
        elif self._hand.selected:
            self._try(choices, tuple(sorted(self._hand.selected)))
        else:
            self._shell.toast.show(_("Pick the cards to play first"))

    def pass_turn(self) -> None:
        if choices := self.my_move:
            self._try(choices, ())
        elif self.may_bid:
            self._answer(Bid(self._director.state.step, False))

    def bid(self) -> None:
        """The first call only asks whether it is meant."""
        if not self.may_bid:
            return
        if self._confirming_at == (step := self._director.state.step):
            self._answer(Bid(step, True))
        else:
            self._confirming_at = step
            self._hand.select(frozenset())  # Raised cards would hide the question.

    def play_last_hand(self) -> None:
        if (choices := self.my_move) and choices.goes_out and self._shell.settings.auto_last_hand:
            self._answer(Play(self._director.state.step, tuple(self._hand.cards), automatic=True))

    def sort(self) -> None:
        self._shell.change(sort="combination" if self._shell.settings.sort == "rank" else "rank")
        self._director.sort_hand()

    def toggle_auto(self) -> None:
        self._session.set_auto(not self._session.auto)

    def refused(self, refusal: Refused) -> None:
        self._director.take_back_anticipated()
        self._shell.toast.show(read(refusal.text))
        self._shell.sound("refuse")

    def draw(self, canvas: Canvas, layout: Layout) -> None:
        director, hand = self._director, self._hand
        asked = self.my_move, director.caught_up and self._session.seat.bets(director.state), self.prompts
        bidding = self.may_bid, self._confirming_at, director.dealing.over
        picked = hand.selected, hand.selected and hand.selection_x(layout), self._offered
        canvas.still(self._draw, layout, director.state, director.clock, asked, bidding, picked)

    def _draw(self, canvas: Canvas, layout: Layout, *_goes_by: object) -> None:
        state, middle = self._director.state, layout.width / 2
        prompt, choices = self._controls()
        clock = self._director.clock if choices else None
        step, gap = min(250, 1100 / max(1, len(choices))), 0 if clock is None else 114
        left, split = middle - (step * len(choices) + gap) / 2, max(1, len(choices) // 2)
        for place, (name, label, click, finish) in enumerate(choices):
            x = left + (place + 0.5) * step + gap * (place >= split)
            cell = box_at(x, layout.controls_y, min(BUTTON[0], step - 16), BUTTON[1])
            button(canvas, name, label, cell, click, finish)
        if clock is not None:
            draw_clock(canvas, clock, (left + split * step + gap / 2, layout.controls_y))
        if prompt and self.prompts and not self._hand.selected:
            tag(canvas, prompt, (middle, layout.controls_y + (76 if state.board else -76)))
        if state.covered and self._director.dealing.over:
            tag(canvas, _("Your cards stay face down until your first turn"), (middle, layout.hand_y - 30))
        if state.private is None or state.covered or not state.phase.has_hands:
            return
        top = layout.hand_y - layout.hand_card * ASPECT / 2
        wood_button(canvas, "sort", _("Sort"), box_at(middle + 720, top - 59, 112, 42), self.sort)
        if kind := picking.selection_kind(state.private, self._hand.selected):
            # The raised cards lie where the prompt would, which says why no other lead is allowed.
            explains = self._offered and prompt and state.board and state.board.to_beat is None
            x = clamp(self._hand.selection_x(layout), 0, middle + 570)
            words, at = (prompt, min(x, middle + 440)) if explains else (kind_name(_, kind), x)
            box = tag(canvas, words, (at, top - 60))
            canvas.sprite("icons/tag-tip", 20, (x, box.bottom + 3))

    def _controls(self) -> tuple[str, list[Item]]:
        state = self._director.state
        if self._director.caught_up and (bets := self._session.seat.bets(state)):
            return _("Place a side bet before you see your cards"), [self._bet(amount) for amount in bets]
        if self.may_bid:
            return self._bid_controls()
        if not (choices := self.my_move):
            return "", []
        no = Item("pass", _("Pass"), self.pass_turn, theme.GREEN_BUTTON)
        if not choices.offers:
            return _("Nothing in your hand beats it"), [no]
        hint, play = Item("hint", _("Hint"), self.hint), Item("play", _("Play"), self.play, theme.GOLD_BUTTON)
        offered = [no] * choices.may_pass + [hint] * state.terms.hints + [play]
        return turn_prompt(_, state.board, state.terms.rules), offered

    def _bet(self, amount: int) -> Item:
        answer = partial(self._answer, Bet(self._director.state.step, amount))
        label = _("Bet {amount}", amount=amount) if amount else _("No bet")
        return Item(f"bet:{amount}", label, answer, theme.GOLD_BUTTON if amount else theme.BLUE_BUTTON)

    def _bid_controls(self) -> tuple[str, list[Item]]:
        """抢 takes a click on each side, so no number of clicks on one spot can bid. 不抢 lies where 出牌 will."""
        state = self._director.state
        stakes = read(state.bid_stakes) if state.bid_stakes else ""
        if self._confirming_at == state.step:
            again = Item("think-again", _("Think again"), self._think_again)
            return stakes, [again, Item("really-bid", _("Yes, bid"), self.bid, theme.RED_BUTTON)]
        bid = Item("bid", _("Bid"), self.bid, theme.RED_BUTTON)
        return stakes, [bid, Item("no-bid", _("No bid"), self.pass_turn, theme.GREEN_BUTTON)]

    def _think_again(self) -> None:
        self._confirming_at = None

    def draw_take_over(self, canvas: Canvas, layout: Layout) -> None:
        if self._session.auto and self._director.state.phase.has_hands:
            box = box_at(layout.width / 2, layout.hand_y + 44, 280, 68)
            button(canvas, "take-over", _("Take over"), box, self.toggle_auto, theme.RED_BUTTON)

    def _select(self, cards: picking.Selection) -> None:
        self._offered = False
        self._hand.select(cards)
        self._shell.sound("select")

    def _try(self, choices: Choices, cards: Cards) -> None:
        send = partial(self._answer, Play(self._director.state.step, cards))
        if picking.is_risky(choices, cards):
            text = _(_RISKY_PLAY if cards else _RISKY_PASS)
            yes = _("Play anyway") if cards else _("Pass anyway")
            Question(self._shell, _("You may pay for all"), text, yes, send, _("Think again")).show()
        else:
            send()

    def _answer(self, action: Play | Bet | Bid) -> None:
        self._shell.toast.hide()
        self._director.hurry()
        if self._session.distant and isinstance(action, Play) and (choices := self.my_move):
            if offer := picking.offer_for(choices.offers, action.cards):
                self._director.anticipate(action.cards, offer.kind)
            elif (choices.may_pass or not choices.offers) and not action.cards:
                self._director.anticipate((), Kind.PASS)
        self._session.seat.answer(action)

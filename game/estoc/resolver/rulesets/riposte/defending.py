"""The defender's side of an exchange: choosing a defence and who makes it, rolling it, and moving."""

from functools import partial

from estoc.grid.cells import Cell, distance, neighbours
from estoc.resolver.api.cards import Sum
from estoc.resolver.api.odds import Stake, defence_odds
from estoc.resolver.api.options import PASS, Ask, Exchange, Option, choose, defence_options
from estoc.resolver.api.topics import DEFENCE
from estoc.resolver.rulesets.riposte import ai_values, defence_notes, fatigue, messages, slots
from estoc.resolver.rulesets.riposte.attacks import Attack
from estoc.resolver.rulesets.riposte.blow import Guard, Landing, RiposteBlow, Swing, Verdict
from estoc.resolver.rulesets.riposte.data import MISSILES, NO_DICE, RiposteFighter
from estoc.resolver.rulesets.riposte.defences import defence_terms
from estoc.resolver.rulesets.riposte.fast_odds import answer_loss
from estoc.resolver.rulesets.riposte.modifiers import Combat, Helpers
from estoc.resolver.rulesets.riposte.names import ALLIES_SHOTS, ROLLED_UNDER, SHIELD, SPOIL, Kind, Question, Status
from estoc.resolver.rulesets.riposte.state import Effort
from estoc.text import phrase, say

_DEAREST_STEP = 2


class Defending:
    """One blow that has hit, as its target meets it."""

    def __init__(self, combat: Combat, attack: Attack, helpers: Helpers, blow: RiposteBlow, swing: Swing) -> None:
        self.combat, self.field, self.stats = combat, combat.field, combat.stats
        self.attack, self.helpers, self.blow, self.swing = attack, helpers, blow, swing
        self.target, self.stake = attack.target, Stake.of(attack.target)

    def choose(self) -> Exchange[tuple[str, RiposteFighter]]:
        """The defence, and who makes it."""
        options = defence_options(self.blow, self.swing, self.stake)
        for option in options:
            self._describe(option, self.blow, option.verb, self.helpers.get(option.verb, [self.target])[0])
        prompt = say("{other} hits for {harm}. How does {unit} defend?", harm=messages.harm(self.stats, self.swing.hit))
        places = partial(slots.defences, self.stats, self.attack)
        verb = (yield from choose(Ask(self.target, DEFENCE, prompt, options, self.attack.attacker, slots=places))).verb
        if verb not in self.helpers:
            return verb, self.target
        allies = {ally.name: ally for ally in self.helpers[verb]}
        options = [self._helper_option(verb, ally) for ally in allies.values()]
        ask = Ask(self.target, Question.HELPER, say("Who steps in for {unit}?"), options, sort="intervention")
        ally = allies[(yield from choose(ask)).unit]
        self.blow = self.combat.blow(self.attack, {verb: [ally]})
        return verb, ally

    def _helper_option(self, verb: str, ally: RiposteFighter) -> Option:
        blow = self.combat.blow(self.attack, {verb: [ally]})
        option = Option("helper", ally.name, reckon=partial(defence_odds, blow, self.swing, verb, self.stake))
        self._describe(option, blow, verb, ally)
        return option

    def _describe(self, option: Option, blow: RiposteBlow, verb: str, maker: RiposteFighter) -> None:
        option.weigh = lambda: -answer_loss(blow.meeting, self.swing, self.stake, verb)
        if guard := blow.meeting.guard(verb):
            title = say("Roll at or under") if verb in ROLLED_UNDER else say("Manoeuvre bonus")
            option.sums = lambda: [Sum(title, defence_terms(self.stats, self.attack, verb, maker))]
            option.detail = partial(defence_notes.detail, self.stats, guard, self.swing)
            option.cost = partial(defence_notes.cost, self.stats, verb, maker)
        else:
            option.outclassed = self._has_a_free_defence

    def _has_a_free_defence(self) -> bool:
        """Whether one of the target's own defences costs and risks nothing."""
        own = (guard for guard in self.blow.meeting.guards if guard.verb not in self.helpers)
        safe = (guard for guard in own if guard.defence.failure_adds == NO_DICE and not guard.defence.mishaps)
        return any(not defence_notes.cost(self.stats, guard.verb, self.target) for guard in safe)

    def make(self, verb: str, maker: RiposteFighter) -> tuple[Verdict, Landing]:
        """Roll the defence, tell of it, and pay for it."""
        field, guard = self.field, self.blow.meeting.guard(verb)
        if verb in self.helpers:
            self._step_in(verb, maker)
        verdict, landing = self.blow.meeting.answer(field.dice, self.swing, verb)
        if not guard:
            unable = self.attack.back_stab or not self.blow.meeting.guards
            text = say("{unit} cannot defend" if unable else "{unit} does not defend")
            field.tell(Kind.UNDEFENDED, text, maker, self.attack.attacker, incoming=landing.hit.hits)
            return verdict, landing
        self._tell(guard, maker, verdict, landing)
        fatigue.pay_for_defence(self.stats, field, maker, verb, works=verdict.works)
        return verdict, landing

    def _tell(self, guard: Guard, maker: RiposteFighter, verdict: Verdict, landing: Landing) -> None:
        field, verb, mishap = self.field, guard.verb, verdict.mishap
        on_the_table = field.dice.cover()
        rolls = on_the_table[:-1] if mishap and mishap.text else on_the_table
        outcome = messages.defence(verb, works=verdict.works and not mishap)
        terms = defence_terms(self.stats, self.attack, verb, maker)
        text = messages.tested(outcome, guard.trial(self.swing), terms, rolls)
        if verdict.works and verb in (SHIELD, SPOIL) and landing.hit.hits:
            text = say("{test}. That leaves {harm}", test=text, harm=messages.harm(self.stats, landing.hit))
        field.dice.uncover(rolls)
        field.tell(
            verb,
            text,
            maker,
            self.target if verb in self.helpers else self.attack.attacker,
            motion=messages.motion(verb),
            sort="defended" if verdict.works else "defence-failed",
            highlight="fumble" if mishap and mishap.text else "",
            incoming=landing.hit.hits,
        )
        if mishap and mishap.text:
            field.dice.uncover(on_the_table[-1:])
            text = messages.effects(say(mishap.text), mishap)
            field.tell(
                Kind.MISHAP, say("{mishap}, but the blow is stopped", mishap=text) if mishap.stops else text, maker
            )

    def _step_in(self, verb: str, ally: RiposteFighter) -> None:
        ally.get(Effort).stepped_in = True
        self.field.attack(ally, self.target.cell, melee=False)
        self.field.reveal(ally)
        if verb in ALLIES_SHOTS:
            self.field.set_gauge(ally, MISSILES, ally.gauges[MISSILES].left - 1)

    def _room(self) -> list[Cell]:
        """The cells beside the target that seem free."""
        free = self.field.free_cells(self.target, _DEAREST_STEP)
        board, here = self.field.board, self.target.cell
        return [cell for cell in neighbours(here) if cell in free and board.reaches(here, cell, 1)]

    def push_aside(self, ally: RiposteFighter) -> None:
        """The ally takes the target's place, if there is room to push it away."""
        here, threat = self.target.cell, self.attack.attacker.cell
        aside = max(self._room(), key=lambda cell: distance(cell, threat), default=None)
        if aside and self.field.place(self.target, aside):
            self.field.place(ally, here)

    def evade(self) -> Exchange[None]:
        """After a dodge nothing touches the target until its turn, and it may spring away."""
        self.field.set_status(self.target, Status.EVADING)
        springs = [Option("spring", cell=cell, weigh=partial(self._worth_of_spring, cell)) for cell in self._room()]
        for spring in springs:
            if spring.cell and distance(spring.cell, self.attack.attacker.cell) > 1:
                spring.cost = partial(say, phrase("the riposte"))
        prompt = say("{unit} may spring to a free cell. Where?")
        ask = Ask(self.target, Question.SPRING, prompt, [*springs, PASS], self.attack.attacker)
        if cell := (yield from choose(ask)).cell:
            self.field.tell(Kind.SPRING, say("{unit} springs away"), self.target, motion="dodge")
            self.field.place(self.target, cell)

    def _worth_of_spring(self, cell: Cell) -> float:
        """One who shoots wants room. Others would rather stay and riposte."""
        if not self.stats.has_missile_ready(self.target):
            return -ai_values.ROOM_TO_SHOOT
        nearest = min((distance(cell, foe.cell) for foe in self.field.foes(self.target)), default=1)
        return ai_values.ROOM_TO_SHOOT * (nearest - 1)

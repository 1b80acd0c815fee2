"""The next rounds, played out on masks with expected damage in place of dice."""

from collections.abc import Mapping

from estoc.ai.master.choices import Choice, Choices
from estoc.ai.master.model import Attack, BattleModel, ModelUnit
from estoc.ai.master.pieces import Piece
from estoc.ai.master.zones import TeamZone
from estoc.ai.weights import WEIGHTS
from estoc.grid.cells import Cell, Direction, distance

_WEIGHTS = WEIGHTS.master


class PlayoutSetup:
    """What all the playouts of one decision share. `caution` multiplies the losses that they foresee."""

    def __init__(self, model: BattleModel, zones: list[TeamZone], caution: float) -> None:
        view, masks = model.view, model.masks
        self.model, self.caution, self.side, self.withdraws = model, caution, view.side, view.moves_after_acting
        self.barrels, self.zones = masks.bits.mask(view.barrels), zones
        self.toward_foes = masks.waves(model.foe_cells, _WEIGHTS.furthest_goal)
        self.toward_us = masks.waves(model.ally_cells | model.me.bit, _WEIGHTS.furthest_goal)
        to_play = {model.me.unit.name, *view.still_to_play}
        self.last_of_round = [each for each in model.units if each.unit.name in to_play][-1]
        self.rounds_held, self.rounds_left = view.rounds_held, view.round_limit - view.round + 1


class Playout:
    """One way that the battle may go. Its score is what the playing unit's side gains, the sooner the better."""

    def __init__(self, setup: PlayoutSetup, facings: Mapping[str, Direction]) -> None:
        """`facings` are those of the foes that the playing unit has turned."""
        model = setup.model
        self._setup, self._masks, self._close = setup, model.masks, model.close
        self._score, self._weight, self._rounds_left = 0.0, 1.0, setup.rounds_left
        self._caution = min(1.0, setup.caution)  # The odds of its own turn are known, and need no margin.
        self._held = {zone: float(setup.rounds_held.get(zone.team.name, 0)) for zone in setup.zones if not zone.is_exit}
        self._pieces = {
            each: Piece(each, model.masks, facings.get(each.unit.name, each.unit.direction), model.close)
            for each in model.units
        }
        self._order, self.me = list(self._pieces.values()), self._pieces[model.me]
        ours, theirs = ([self._pieces[each] for each in side] for side in ([model.me, *model.allies], model.foes))
        for side, other in ((ours, theirs), (theirs, ours)):
            for piece in side:
                piece.foes, piece.allies = other, [each for each in side if each is not piece]

    def act(self, cell: Cell, attacks: Mapping[ModelUnit, Attack], *, is_contest: bool) -> None:
        """Make the playing unit's attacks from a cell."""
        self.me.move(cell)
        for foe, attack in attacks.items():
            self._attack(self.me, self._pieces[foe], attack, 1, is_contest=is_contest)

    def finish(self, cell: Cell) -> float:
        """End the playing unit's turn on a cell, play the turns that follow, and return the score."""
        self.me.move(cell)
        self._end_turn(self.me)
        self._weight, self._caution, count = self._weight * _WEIGHTS.trust, self._setup.caution, len(self._order)
        for turn in range(round(_WEIGHTS.rounds * count)):
            piece = self._order[turn % count]
            if turn and piece.fights:
                self._take_turn(piece)
                self._end_turn(piece)
            self._weight *= 1 - _WEIGHTS.fading / count
            if piece.model is self._setup.last_of_round:
                self._end_round()
                if not self._rounds_left:
                    break
        return self._score

    def _take_turn(self, piece: Piece) -> None:
        setup, choices = self._setup, Choices(piece, self._masks, self._setup.barrels)
        zone = next((each for each in setup.zones if each.team.name == piece.unit.team), next(iter(setup.zones), None))
        if zone and zone.is_run_for_by(piece):
            self._run(piece, choices, zone)
        elif (contested := self._about_to_be_lost(piece)) and choices.reach & contested.cells:
            choices.keep_to(contested.cells)
        if not choices.reach:
            return
        if choice := choices.best_attack() if piece.readiness else None:
            cells = choice.cells & zone.cells or choice.cells if zone and not zone.is_exit else choice.cells
            if choice.is_shot:
                cells = choices.after_shooting(cells, withdraws=setup.withdraws)
            self._fight(piece, choice, cells if choice.is_shot else self._lure(piece, choice.target, cells))
        else:
            ours = piece.unit.side == setup.side
            waves = zone.waves if zone else setup.toward_foes if ours else setup.toward_us
            piece.move(choices.advance(waves, careful=ours or not zone))

    def _run(self, piece: Piece, choices: Choices, zone: TeamZone) -> None:
        """Make for the exit, or stay in it. A unit that can get no nearer fights like any other."""
        cell, steps, holder = choices.dash(zone.waves)
        if steps:
            self._provoke(piece, holder)
            piece.move(cell)
            self._gain(zone, _WEIGHTS.running * steps * piece.vitality.standing)
        if steps or piece.bit & zone.cells:
            choices.keep_to(piece.bit)

    def _about_to_be_lost(self, piece: Piece) -> TeamZone | None:
        """A zone that a foe needs for only one more round, and in which the unit has no ally."""
        theirs = (zone for zone in self._held if zone.team.side != piece.unit.side)
        urgent = (zone for zone in theirs if zone.is_nearly_held(self._held[zone]))
        return next((zone for zone in urgent if not any(ally.bit & zone.cells for ally in piece.allies)), None)

    def _lure(self, piece: Piece, foe: Piece, cells: int) -> int:
        """The cells to strike from. Those across the foe from an ally who plays before it may turn its back."""
        chance = _WEIGHTS.lure if piece.unit.side == self._setup.side else _WEIGHTS.foes_lure
        close, at = self._masks.disc(foe.cell, self._close), self._order.index(piece)
        later = self._order[at + 1 :] + self._order[:at]
        for ally in later[: later.index(foe)]:
            helps = ally.bit & close & ~foe.rear and ally in piece.allies
            if helps and (across := cells & self._masks.across(foe.cell, ally.cell, self._close)):
                foe.rear, foe.rear_chance = ally.bit, chance * piece.vitality.standing
                return across
        return cells

    def _fight(self, piece: Piece, choice: Choice, cells: int) -> None:
        piece.move(self._masks.nearest(cells, piece.cell))
        self._provoke(piece, choice.holder)
        self._attack(piece, choice.target, choice.attack, piece.readiness, is_contest=choice.is_contest)
        for other in choice.target.allies if choice.is_shot and piece.model.splashes else ():
            if distance(other.cell, choice.target.cell) <= _WEIGHTS.splash_radius:
                self._attack(piece, other, choice.attack, piece.readiness * _WEIGHTS.splash, is_contest=False)

    def _provoke(self, piece: Piece, holder: Piece | None) -> None:
        if holder:
            self._hurt(piece, holder.model.attacks[piece.model].free, holder.vitality.standing)

    def _attack(self, piece: Piece, foe: Piece, attack: Attack, share: float, *, is_contest: bool) -> None:
        standing, piece.hidden = foe.vitality.standing, False
        self._hurt(foe, attack, share * piece.vitality.standing * foe.worn)
        foe.worn += foe.model.outlook.wear * piece.vitality.standing
        if is_contest:
            if not foe.contested and foe.aggro_zone & piece.bit:
                self._hurt(piece, foe.model.attacks[piece.model].near, standing)
            piece.contested = foe.contested = True

    def _hurt(self, piece: Piece, attack: Attack, chance: float) -> None:
        before, piece.vitality = piece.vitality, piece.vitality.after(attack.gauge, attack.hits * chance)
        loss = self._weight * (before.worth - piece.vitality.worth)
        self._score += -self._caution * loss if piece.unit.side == self._setup.side else loss

    def _end_turn(self, piece: Piece) -> None:
        piece.end_turn()
        for zone in self._setup.zones:
            if zone.is_exit and piece.bit & zone.cells and zone.team.side == piece.unit.side:
                self._win(zone, zone.chance_escaped(self._order))

    def _end_round(self) -> None:
        self._rounds_left -= 1
        for piece in self._order:
            piece.contested = False
        for zone, rounds in self._held.items():
            chance, share = zone.chance_held(self._order), min(1, (rounds + 1) / zone.team.objective.count)
            self._held[zone] = chance * (rounds + 1)
            if zone.is_nearly_held(rounds):
                self._win(zone, chance * share)
            else:
                self._gain(zone, _WEIGHTS.holding * chance * share * share)

    def _win(self, zone: TeamZone, chance: float) -> None:
        """The battle ends with this chance, so that what follows counts for that much less."""
        self._gain(zone, _WEIGHTS.victory * chance)
        self._weight *= 1 - chance

    def _gain(self, zone: TeamZone, worth: float) -> None:
        self._score += self._weight * (worth if zone.team.side == self._setup.side else -worth)

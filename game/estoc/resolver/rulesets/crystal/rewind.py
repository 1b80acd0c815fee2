"""Bending time: a knight undoes the action just resolved."""

from functools import partial

from estoc.resolver.api.fighters import HEALTH
from estoc.resolver.api.options import PASS, Ask, Exchange, Option
from estoc.resolver.rulesets.crystal import ai_values, ring
from estoc.resolver.rulesets.crystal.data import CHARGES, CrystalFighter
from estoc.resolver.rulesets.crystal.names import Kind, Question, Status
from estoc.resolver.rulesets.crystal.state import CrystalTurn
from estoc.resolver.rulesets.crystal.stats import Combat, charges
from estoc.text import plural, say


def _fitness(combat: Combat, fighter: CrystalFighter) -> int:
    if not fighter.standing:
        return 0
    left, full = fighter.gauges[HEALTH]
    influences = combat.stats.data.influences
    ailments = [status for status in fighter.statuses if status in influences and influences[status].amount < 0]
    ailments += [status for status, condition in combat.stats.conditions.held(fighter) if condition.worth]
    troubles = len(ailments) + (Status.BLEEDING in fighter.statuses) + (not fighter.weapon)
    return max(1, ai_values.FITNESS_STANDING + -(-100 * left // full) - ai_values.FITNESS_AILMENT * troubles)


def record_fitness(combat: Combat) -> bool:
    """Whether anyone could undo the coming action. If so, record each unit's fitness, to compare it afterwards."""
    field, cost = combat.field, combat.stats.data.ring.bending
    actor, fighters = field.active, field.fighters()
    if not actor or all(charges(fighter) < cost for fighter in fighters):
        return False
    turn = actor.get(CrystalTurn)
    turn.fitness_before = {fighter.name: _fitness(combat, fighter) for fighter in fighters}
    turn.actions_before = actor.turn.actions
    return True


def offer(combat: Combat, actor: CrystalFighter, action: Option) -> Exchange[None]:
    """Offer to undo the action: first to each side that it harmed, then to the actor's if it could have gone better."""
    field, cost, turn = combat.field, combat.stats.data.ring.bending, actor.get(CrystalTurn)
    before, turn.fitness_before = turn.fitness_before, {}
    # An action is undone only once: whatever the unit spends it on instead is the second try, and stands.
    mark = "action" if actor.turn.actions > turn.actions_before else action.verb
    if mark in turn.undone:
        return None
    losses = [(each, was - _fitness(combat, each)) for name, was in before.items() if (each := field.fighter(name))]
    knights: dict[str, CrystalFighter] = {}
    for fighter, _ in sorted(losses, key=lambda pair: (pair[0].side == actor.side, -pair[1])):
        if fighter.standing and charges(fighter) >= cost:
            knights.setdefault(fighter.side, fighter)
    for knight in knights.values():
        option = _option(combat, knight, actor, action, losses)
        prompt = say("Does {unit} bend time, to undo the action of {other}?")
        if knight.name == actor.name:
            prompt = say("Does {unit} bend time, to take that action back?")
        if option and (yield Ask(knight, Question.REWIND, prompt, (option, PASS), actor)) is option:
            payer = yield from ring.choose_payer(combat, knight, cost)
            return _bend(combat, payer, actor.name, mark, [fighter for fighter, _ in losses])


def _fell_short(combat: Combat, action: Option) -> bool:
    """Whether dice decided the action, and it was not a rally that worked."""
    ally = combat.field.fighter(action.unit) if action.verb == "rally" else None
    return action.reckon is not None and not (ally and Status.RALLIED in ally.statuses)


def _option(
    combat: Combat,
    knight: CrystalFighter,
    actor: CrystalFighter,
    action: Option,
    losses: list[tuple[CrystalFighter, int]],
) -> Option | None:
    ours = [loss for each, loss in losses if each.side == knight.side]
    theirs = [(each, loss) for each, loss in losses if each.side != knight.side and combat.field.knows(knight, each)]
    own_action = knight.side == actor.side
    could_do_better = own_action and _fell_short(combat, action) and all(each.standing for each, _ in theirs)
    if max(ours) <= 0 and all(loss >= 0 for _, loss in theirs) and not could_do_better:
        return None
    cost = combat.stats.data.ring.bending
    gain = (sum(ours) - sum([loss for _, loss in theirs])) / 100 + ai_values.ANOTHER_TRY * (1 if own_action else -1)
    price = min(ring.price(combat, payer, cost) for payer in ring.payers(combat, knight, cost))
    return Option("rewind", weigh=gain - price, cost=partial(ring.cost, cost))


def _bend(combat: Combat, payer: CrystalFighter, actor: str, mark: str, everyone: list[CrystalFighter]) -> None:
    """Undo the action. Every charge spent during it stays spent."""
    field = combat.field
    cost = combat.stats.data.ring.bending
    text = plural(
        "{unit} spends {count} charge to bend time, and the action is undone",
        "{unit} spends {count} charges to bend time, and the action is undone",
        cost,
    )
    field.tell(Kind.REWIND, text, payer, motion="spell")
    ring.spend(combat, payer, cost)
    left = {fighter.name: charges(fighter) for fighter in everyone}
    field.rewind()
    for fighter in field.fighters():
        if left[fighter.name] < charges(fighter):
            field.set_gauge(fighter, CHARGES, left[fighter.name])
        if fighter.name == actor:
            fighter.get(CrystalTurn).fitness_before = {}
            fighter.get(CrystalTurn).undone.append(mark)

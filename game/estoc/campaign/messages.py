"""How the window and the terminal both tell of a member, a battle's outcome and a running score."""

from estoc.campaign.advances import level_of
from estoc.campaign.campaign import Campaign
from estoc.campaign.company import Company, Fate, Member
from estoc.campaign.feud import Feud
from estoc.campaign.feud_state import other
from estoc.campaign.progress import Report
from estoc.campaign.scores import Rivalry
from estoc.resolver.api.ruleset import AnyRuleset
from estoc.text import plural, tr


def rank(ruleset: AnyRuleset, member: Member) -> str:
    """Its kind and level."""
    title = tr(ruleset.roster[member.unit].title or member.unit)
    return tr("{unit}, level {level}", unit=title, level=level_of(ruleset, member))


def points_to_spend(company: Company) -> str:
    """What a company has in its purse."""
    return str(plural("{count} point to spend", "{count} points to spend", company.points))


def career(member: Member) -> str:
    """Its battles, and the foes that it has downed."""
    return tr("Battles: {battles} · Foes downed: {foes}", battles=member.battles, foes=member.foes_downed)


def wound_titles(ruleset: AnyRuleset, member: Member) -> list[str]:
    """Each of its wounds, with its level if that is above 1."""
    known = {key: level for key, level in member.wounds.items() if key in ruleset.statuses}
    return [tr(ruleset.statuses[key].title) + (f" {level}" if level > 1 else "") for key, level in known.items()]


def fate_line(fate: Fate) -> str:
    """What a battle did to a fighter."""
    if fate.died:
        return tr("Dead")
    if fate.deserted:
        return tr("Gone over to the foe")
    parts = [tr("Joins the company")] if fate.joined else []
    parts += [tr("Carried off the field")] if fate.fell else []
    parts += [tr("+{points} experience", points=fate.experience)]
    return " · ".join([*parts, tr("New level")] if fate.levels else parts)


def chapter_heading(campaign: Campaign) -> str:
    """The campaign's title, and the number of its next chapter."""
    return tr("{campaign} · Chapter {number}", campaign=tr(campaign.title), number=campaign.state.chapter_number)


def outcome_of(report: Report) -> str:
    """A word for how a chapter went."""
    return tr("Victory") if report.won else tr("Defeat")


def story_after(campaign: Campaign, report: Report) -> str:
    """The story that follows a win or a loss."""
    chapter = campaign.definition.chapters.get(report.chapter)
    return tr(chapter.after if report.won else chapter.after_loss) if chapter else ""


def ending_of(campaign: Campaign) -> tuple[str, list[tuple[str, str]]]:
    """The title of a campaign's last page, and its facts, each after the name of an icon."""
    state, won = campaign.state, sum(report.won for report in campaign.state.reports)
    facts = [
        ("flag", tr("Battles won: {won} of {fought}", won=won, fought=len(state.reports))),
        ("dice", f"{tr(campaign.ruleset.data.title)} · {tr(campaign.difficulty.title)}"),
    ]
    if (best := max(campaign.company, key=lambda member: member.foes_downed, default=None)) and best.foes_downed:
        facts.append(("sword", tr("Most foes downed: {name}, with {count}", name=best.name, count=best.foes_downed)))
    if dead := [member.name for member in state.company.dead]:
        facts.append(("skull", tr("Buried on the way: {names}", names=", ".join(dead))))
    return tr("The end") if campaign.completed else tr("The road ends here"), facts


def gains(report: Report, *, over: bool) -> list[str]:
    """What a chapter gave the company as a whole, which no longer matters once the campaign is over."""
    if over:
        return []
    if report.again:
        return [tr("The company is as it was before the battle, and can try again.")]
    lines = (
        [str(plural("{count} more point to spend", "{count} more points to spend", report.reward))]
        if report.reward
        else []
    )
    return [
        *lines,
        str(plural("{count} hour of rest", "{count} hours of rest", report.hours))
        if report.hours
        else tr("No time to rest"),
    ]


def feud_news(feud: Feud) -> str:
    """What the last battle of a feud decided, and who picks the field."""
    state, names = feud.state, feud.state.names
    if feud.winner is not None:
        score = f"{feud.wins[feud.winner]}–{feud.wins[other(feud.winner)]}"
        return tr("{name} wins the feud, {score}.", name=names[feud.winner], score=score)
    picker = names[state.picker]
    if not state.reports:
        return tr("{name} drafted second, and so picks the first field.", name=picker)
    last = state.reports[-1]
    if last.winner is None:
        return tr("A draw counts for nobody. {name} picks the next field.", name=picker)
    extra = {"points": last.points[state.picker], "others": last.points[last.winner]}
    return tr(
        "{name} lost, and so picks the next field and gets {points} points against {others}.", name=picker, **extra
    )


def running_score(rivalry: Rivalry) -> str:
    """The feuds and battles that two players have won, in the order of their names."""
    feuds, battles = ("–".join(map(str, pair)) for pair in (rivalry.feuds, rivalry.battles))
    return tr("Feuds won: {feuds} · Battles won: {battles}", feuds=feuds, battles=battles)

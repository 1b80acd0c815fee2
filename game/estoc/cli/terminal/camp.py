"""A camp in the terminal."""

from collections.abc import Callable, Iterator, Sequence

from estoc.campaign.camp import Camp, Offer
from estoc.campaign.company import Member
from estoc.campaign.computer_camp import heal_everyone, make_camp
from estoc.campaign.messages import points_to_spend, rank, wound_titles
from estoc.campaign.sheets import lasting_gauges, stand_in
from estoc.cli.terminal.console import read_line, tell
from estoc.cli.terminal.describe import entry
from estoc.content.user.armies import armoury
from estoc.errors import EstocError, UsageError, did_you_mean
from estoc.text import phrase, tr

_HELP = phrase(
    "Type a fighter's name for its sheet and offers, and a number to take an offer. Other commands: company, "
    "gear NAME, hire, sell, heal, auto, dismiss NAME, swap NAME, undo, go, quit."
)


def offer_line(camp: Camp, offer: Offer) -> str:
    """An offer with its price, and with its detail or why it cannot be had."""
    price = f" [{-offer.cost:+}]" if offer.cost else ""
    return f"{offer.title}{price}  {camp.refusal(offer) or offer.detail}"


class CampPrompt:
    """Takes commands until `go`. `keep` saves after each; `players` are those who share the company."""

    def __init__(self, camp: Camp, keep: Callable[[], object], players: Sequence[str] = ()) -> None:
        self._camp, self._keep, self._players = camp, keep, players
        self._offers: list[Offer] = []

    def run(self, prompt: str) -> None:
        """Raises `EOFError` if the player quits."""
        tell(tr(_HELP))
        self._overview()
        while (typed := read_line(prompt)).casefold() != "go":
            try:
                self._obey(typed)
            except EstocError as error:
                tell(error)
            self._keep()

    def _obey(self, typed: str) -> None:
        camp, (verb, _, name) = self._camp, typed.partition(" ")
        numbered = {str(number): offer for number, offer in enumerate(self._offers, 1)}
        changes: dict[str, Callable[[], object]] = {
            "heal": lambda: heal_everyone(camp),
            "auto": lambda: make_camp(camp),
            "dismiss": lambda: camp.dismiss(self._member(name)),
            "swap": lambda: self._swap(self._member(name)),
        }
        lists: dict[str, Callable[[], object]] = {
            "company": self._overview,
            "gear": lambda: self._list([o for s in armoury(camp.ruleset) for o in camp.gear(self._member(name), s)]),
            "hire": lambda: self._list(camp.recruits()),
            "sell": lambda: self._list(camp.sales()),
            "undo": self._undo,
        }
        if change := (lambda: camp.take(numbered[typed])) if typed in numbered else changes.get(verb.casefold()):
            camp.checkpoint()
            change()
            self._overview()
        elif verb.casefold() in lists:
            lists[verb.casefold()]()
        elif member := camp.company.member(typed):
            tell(*self._sheet(member))
            self._list([*camp.advances(member), *camp.care(member), *camp.crafts(member), *camp.potions(member)])
        else:
            tell(tr(_HELP))

    def _overview(self) -> None:
        camp, members = self._camp, self._camp.company.members
        tell(*map(self._line, members), points_to_spend(camp.company))
        waiting = next(filter(camp.advances, members), None)
        if waiting:
            tell(entry(waiting.name, tr("A new level: choose one advance")))
        self._list(camp.advances(waiting) if waiting else [])

    def _line(self, member: Member) -> str:
        ruleset = self._camp.ruleset
        gauges = lasting_gauges(ruleset, member).items()
        facts = [f"{tr(ruleset.data.gauges[key].title)} {left}/{full}" for key, (left, full) in gauges]
        facts += wound_titles(ruleset, member)
        facts += [self._players[member.owner]] if len(self._players) > 1 else []
        return entry(member.name, " · ".join([rank(ruleset, member), *facts]))

    def _sheet(self, member: Member) -> Iterator[str]:
        yield self._line(member)
        for line in self._camp.ruleset.card(stand_in(self._camp.ruleset, member)):
            yield f"  {entry(line.title, line.value)}"

    def _list(self, offers: list[Offer]) -> None:
        self._offers = offers
        tell(*(f"{number:>3}  {offer_line(self._camp, offer)}" for number, offer in enumerate(offers, 1)))

    def _member(self, name: str) -> Member:
        if member := self._camp.company.member(name):
            return member
        advice = did_you_mean(name, [each.name for each in self._camp.company.members])
        raise UsageError(tr('There is no fighter "{name}". {advice}', name=name, advice=advice))

    def _swap(self, member: Member) -> None:
        member.owner = (member.owner + 1) % self._camp.company.owners

    def _undo(self) -> None:
        if self._camp.can_undo:
            self._camp.undo()
        self._overview()

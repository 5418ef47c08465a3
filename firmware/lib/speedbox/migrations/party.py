"""Takes over a party that release 1 or 2 saved, with every result."""

from speedbox.catalog.games import NAMES as GAMES
from speedbox.migrations import party_release1, party_release2
from speedbox.migrations.old_fields import OLD_PARTY, OLD_RULES, PARTY_RESULT
from speedbox.party.party import MORE_WINS, PAIRS, Party
from speedbox.saved import rules, unfinished
from speedbox.saved.fields import JOURNAL

TYPE_CHECKING = False
if TYPE_CHECKING:
    from speedbox.saved.state import Saved


def upgrade(saved: "Saved") -> None:
    steps = saved.get(JOURNAL) + saved.get(JOURNAL + 1)
    text, states, seats = saved.get(OLD_RULES), saved.get(OLD_PARTY), saved.get(PARTY_RESULT)
    for field in (OLD_RULES, OLD_PARTY, PARTY_RESULT, JOURNAL, JOURNAL + 1):
        saved.put(field, b"")
    party = Party(saved, 2)
    if states:  # release 1's: the length of its state, its state, and perhaps the one before
        end = 1 + states[0]
        party_release1.carry_over(party.journal, states[end:], states[1:end])
        if party.journal.steps:
            _keep_release_1s_plan(party, text, states[3])
    else:
        party.journal = party_release2.journal_from(steps)
    heat = party.contest.next_heat() if party.journal.steps else []
    if heat and sorted(seats) == list(range(len(heat))):
        party.journal.record([[heat[seat]] for seat in seats])
    for match in party.matches_to_come() if party.journal.steps else ():
        scores = unfinished.recall(saved, match)
        if scores:  # which moves it from among the family's waiting matches to the party's
            unfinished.keep(saved, match, scores, match.checkpoint)
    party.keep()


def _keep_release_1s_plan(party: Party, text: bytes, wins: int) -> None:
    in_pairs = party.contest.size == 2  # only Speed is played in heats
    games = [game for game in GAMES if in_pairs and f"game={game}".encode() in text.split(b",")]
    party.keep_rules(rules.read(text, (games or GAMES)[0]))
    party.set_option(PAIRS, in_pairs)
    party.set_option(MORE_WINS, max(0, wins - 1))
    party.invite(party.contest.players)

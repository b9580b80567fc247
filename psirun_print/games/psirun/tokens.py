"""The tokens on the cut-outs, for a table of any size."""

from psirun_print.packs.pack import Pack
from psirun_print.pages import Part

_RIMS = 8  # the cut-outs have this many designs of Runner token
_ROW = 4


def token_parts(pack: Pack, players: int) -> dict[str, list[Part]]:
    """A numbered token for each Runner, a Chaser token for each branch they could take, and harm tokens.

    Each kind is rounded up to whole rows, with spares for a small table.
    """
    count = max(_RIMS, _whole_rows(players))
    harms = _whole_rows(count * 3 // 2) if "impairment" in pack.rules.lists else 0
    runners = [Part(f"runner_{index % _RIMS + 1}", {"number": str(index + 1)}) for index in range(count)]
    return {"tokens": [*runners, *[Part("chaser", {})] * count, *[Part("harm", {})] * harms]}


def _whole_rows(count: int) -> int:
    return count + -count % _ROW

"""Captures by brute force, on cards as text. Shares no code with the engine."""

from itertools import combinations, product

PACK = [rank + suit for suit in "SHDC" for rank in [*map(str, range(2, 11)), *"JQKA"]]
HONOURS = {"10D", "2S", "AS", "AH", "AD", "AC"}

PIERER = {
    "great_casino": "18",
    "ace": "14",
    "table_casino": "either",
    "table_honours": "sums",
    "groups": "several",
    "capture": "optional",
    "leftovers": "table-nette",
    "marking": "at-once",
    "after_win": "throw-in",
}
OPTIONS = {
    "great_casino": ["18", "16"],
    "ace": ["14", "1-or-14"],
    "table_casino": ["either", "low"],
    "table_honours": ["sums", "equal"],
    "groups": ["several", "one"],
    "capture": ["optional", "compulsory"],
    "leftovers": ["table-nette", "plain"],
    "marking": ["at-once", "at-end"],
    "after_win": ["throw-in", "play-on", "carry"],
}
RULE_SETS = {
    "pierer-1857": PIERER,
    "berlin-1810": PIERER
    | {"great_casino": "16", "ace": "1-or-14", "leftovers": "plain", "marking": "at-end"},
    "english-1894": PIERER | {"leftovers": "plain", "marking": "at-end"},
}
SWITCHES = {
    "pierer-1857": list(OPTIONS),
    "berlin-1810": list(OPTIONS),
    "english-1894": ["groups", "capture", "leftovers"],
}


def law(name="pierer-1857", **switched):
    """Every option of a rule set, and its name."""
    return RULE_SETS[name] | switched | {"name": name}


def every_switch(name, among=None):
    """Every way to set the switches of a rule set."""
    switches = [switch for switch in SWITCHES[name] if among is None or switch in among]
    for options in product(*(OPTIONS[switch] for switch in switches)):
        yield dict(zip(switches, options, strict=True))


def values(card, law, on_table):
    rank = card[:-1]
    if law["name"] == "english-1894":
        return [] if rank in "JQK" else [1] if rank == "A" else [int(rank)]
    if rank == "A":
        return [14] if law["ace"] == "14" else [1, 14]
    if rank in "JQK":
        return [{"J": 11, "Q": 12, "K": 13}[rank]]
    high = {"2S": [15], "10D": [int(law["great_casino"])]}.get(card, [])
    return [int(rank)] if on_table and law["table_casino"] == "low" else [int(rank), *high]


def subsets(cards):
    for size in range(1, len(cards) + 1):
        yield from map(frozenset, combinations(cards, size))


def captures(card, table, law):
    """The set of all that `card` can take."""
    own = values(card, law, on_table=False)
    if not own:
        pairs = [{other} for other in table if other[:-1] == card[:-1]]
        return joined(list(map(frozenset, pairs)), law)
    sums = {
        subset: set(map(sum, product(*(values(each, law, on_table=True) for each in subset))))
        for subset in subsets(table)
        if law["table_honours"] == "sums" or len(subset) == 1 or not subset & HONOURS
    }
    return set().union(*(joined([s for s in sums if value in sums[s]], law) for value in own))


def joined(groups, law):
    if law["groups"] == "one":
        return set(groups)
    found = {frozenset()}
    for group in groups:
        found |= {taken | group for taken in found if not taken & group}
    return found - {frozenset()}


def moves(hand, table, law):
    """The set of legal moves, each as (card, cards taken)."""
    takes = {(card, taken) for card in hand for taken in captures(card, table, law)}
    if takes and law["capture"] == "compulsory":
        return takes
    return takes | {(card, frozenset()) for card in hand}

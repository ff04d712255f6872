"""Plain referees, on cards as text. They share no code with the engine.

They cannot shuffle: each is handed a pack as dealt, and then follows the moves.
A move is (card, table cards, value announced or None).
"""

from harness import building_oracle, oracle
from harness.building_oracle import Build, Turn

HONOURS = {"10D": 2, "2S": 1, "AS": 1, "AC": 1, "AH": 1, "AD": 1}  # In the order of marking.


def referee_for(name, switched, players):
    if name in building_oracle.RULE_SETS:
        return BuildingReferee(building_oracle.law(name, **switched), players)
    return Referee(oracle.law(name, **switched), players)


class Referee:
    target = 11
    builds = ()

    def __init__(self, law, players):
        self.law, self.players = law, players
        self.sides = range(2 if players == 4 else players)
        self.scores = [0 for _ in self.sides]
        self.winner = None
        self.unmarked = []
        self.vorhand = -1
        self.needs_pack = True

    def take_pack(self, hands, table, stock):
        self.hands, self.table, self.stock = [list(h) for h in hands], list(table), list(stock)
        self.piles = [[] for _ in self.sides]
        self.vorhand = self.to_play = (self.vorhand + 1) % self.players
        self.last_capture = None
        self.needs_pack = False

    def moves(self):
        legal = oracle.moves(self.hands[self.to_play], self.table, self.law)
        return {(card, taken, None) for card, taken in legal}

    def play(self, card, taken, _announced):
        side = self.to_play % len(self.sides)
        self.hands[self.to_play].remove(card)
        if taken:
            for each in taken:
                self.table.remove(each)
            self.last_capture = side
            self.bring_in(side, [card, *taken], table_nette=not self.table)
        else:
            self.table.append(card)
        self.to_play = (self.to_play + 1) % self.players
        self.go_on()

    def next_partie(self):
        surplus = self.scores[self.winner] - 11
        self.scores = [0 for _ in self.sides]
        if self.law["after_win"] == "carry":
            self.scores[self.winner] = surplus
        self.winner = None
        if self.law["after_win"] == "throw-in":
            self.unmarked, self.needs_pack = [], True
        else:
            self.go_on()

    def go_on(self):
        self.mark()
        if self.winner is not None or any(self.hands):
            return
        if self.stock:
            self.refill()
        elif not self.needs_pack:
            self.needs_pack = True
            self.count()
            self.mark()

    def refill(self):
        self.deal_round(4)

    def deal_round(self, packet):
        for step in range(self.players):
            self.give((self.vorhand + step) % self.players, packet)

    def give(self, seat, count):
        self.hands[seat] += self.stock[:count]
        del self.stock[:count]

    def mark(self):
        while self.unmarked and self.winner is None:
            side, points = self.unmarked.pop(0)
            self.scores[side] += points
            if self.scores[side] >= self.target:
                self.winner = side

    def bring_in(self, side, cards, table_nette):
        self.piles[side] += cards
        honours = sum(HONOURS.get(card, 0) for card in cards)
        at_once = self.law["marking"] == "at-once"
        self.unmarked.append((side, table_nette + (honours if at_once else 0)))

    def count(self):
        if self.table and self.last_capture is not None:
            scored = self.law["leftovers"] == "table-nette"
            self.bring_in(self.last_capture, self.table, table_nette=scored)
            self.table = []
        items = []
        if self.law["marking"] == "at-end":
            for card, points in HONOURS.items():
                items += [(side, points) for side in self.sides if card in self.piles[side]]
        items += most([len(pile) for pile in self.piles], 3)
        items += most([sum(card.endswith("S") for card in pile) for pile in self.piles], 1)
        if self.law["name"] == "english-1894":
            totals = [sum(points for who, points in items if who == side) for side in self.sides]
            lead = max(totals) - (sum(totals) - max(totals))
            items = [(totals.index(max(totals)), max(lead, 0))]
        self.unmarked += items


class BuildingReferee(Referee):
    def __init__(self, law, players):
        super().__init__(law | {"after_win": "throw-in"}, players)
        self.pegs = law["name"] == "spade-1914"
        self.target = 61 if self.pegs else 21

    def take_pack(self, hands, table, stock):
        super().take_pack(hands, table, stock)
        self.builds = []
        self.declared = [set() for _ in hands]
        self.sweeps = [0 for _ in self.sides]

    def turn(self):
        seat, built = self.to_play, {card for build in self.builds for card in build.cards}
        loose = [card for card in self.table if card not in built]
        promised = self.declared[(seat + 2) % 4] if self.players == 4 else set()
        return Turn(self.law, seat, self.hands[seat], loose, self.builds, promised)

    def moves(self):
        return building_oracle.moves(self.turn())

    def value(self, card):
        return building_oracle.value(card, self.law)

    def play(self, card, picked, announced):
        seat, hand = self.to_play, self.hands[self.to_play]
        hand.remove(card)
        self.builds = [build for build in self.builds if not build.cards & picked]
        self.declared[seat].discard(self.value(card))
        if announced:
            owner = seat if announced in map(self.value, hand) else (seat + 2) % 4
            self.builds.append(Build(picked | {card}, announced, owner))
        for build in self.builds:
            self.declared[build.owner].add(build.value)
        if picked and not announced:
            self.table = [other for other in self.table if other not in picked]
            self.last_capture = seat % len(self.sides)
            self.bring_in(self.last_capture, [card, *picked], table_nette=not self.table)
        else:
            self.table.append(card)
        if self.law["refill"] == "draw":
            self.give(seat, 1)
        self.to_play = (seat + 1) % self.players
        self.go_on()

    def refill(self):
        self.deal_round(2)
        self.deal_round(2)

    def bring_in(self, side, cards, table_nette):
        self.piles[side] += cards
        if self.pegs:
            each = (HONOURS.get(card, 0) + (card[-1] == "S") + (card == "JS") for card in cards)
            self.unmarked.append((side, sum(each) + table_nette))
        else:
            self.sweeps[side] += table_nette

    def count(self):
        if self.table and self.last_capture is not None:
            self.bring_in(self.last_capture, self.table, table_nette=False)
            self.table = []
        self.unmarked += most([len(pile) for pile in self.piles], 3)
        if self.pegs:
            return
        self.unmarked += most([sum(card[-1] == "S" for card in pile) for pile in self.piles], 1)
        for card, points in HONOURS.items():
            self.unmarked += [(side, points) for side in self.sides if card in self.piles[side]]
        self.unmarked += [(side, self.sweeps[side] - min(self.sweeps)) for side in self.sides]


def most(counts, points):
    return [(counts.index(max(counts)), points)] if counts.count(max(counts)) == 1 else []

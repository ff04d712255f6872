"""A plain referee, on cards as text. Shares no code with the engine.

It cannot shuffle: it is handed each pack as dealt, and then follows the moves.
"""

HONOURS = {"10D": 2, "2S": 1, "AS": 1, "AC": 1, "AH": 1, "AD": 1}  # In the order of marking.


class Referee:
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

    def play(self, card, taken):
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
            for step in range(self.players):
                seat = (self.vorhand + step) % self.players
                self.hands[seat], self.stock = self.stock[:4], self.stock[4:]
        elif not self.needs_pack:
            self.needs_pack = True
            self.count()
            self.mark()

    def mark(self):
        while self.unmarked and self.winner is None:
            side, points = self.unmarked.pop(0)
            self.scores[side] += points
            if self.scores[side] >= 11:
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


def most(counts, points):
    return [(counts.index(max(counts)), points)] if counts.count(max(counts)) == 1 else []

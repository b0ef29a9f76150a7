"""Three ways to draw by weight: freely, without repeats, and in proportion."""

from bisect import bisect_right
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Mapping
from itertools import accumulate
from typing import Generic, TypeVar

from rulepress.dice import Stream

Thing = TypeVar("Thing")


class Bag(Generic[Thing]):
    def __init__(self, weighted: Iterable[tuple[Thing, int]]) -> None:
        self.weighted = list(weighted)
        self._running = list(accumulate(weight for _, weight in self.weighted))
        self.weight = self._running[-1] if self._running else 0

    def draw(self, stream: Stream) -> Thing:
        return self.weighted[bisect_right(self._running, stream.below(self.weight))][0]


class Hat(Generic[Thing]):
    """Gives each of its bags once."""

    def __init__(self, bags: Bag[Bag[Thing]]) -> None:
        self._bags = bags
        self._taken: set[Bag[Thing]] = set()
        self._weight_left = bags.weight

    def draw(self, stream: Stream) -> Thing | None:
        if not self._weight_left:
            return None
        if self._weight_left * 2 < self._bags.weight:  # so that a draw seldom has to be repeated
            self._bags = Bag(pair for pair in self._bags.weighted if pair[0] not in self._taken)
        while (bag := self._bags.draw(stream)) in self._taken:
            pass
        self._taken.add(bag)
        self._weight_left -= bag.weight
        return bag.draw(stream)


class _Suit:
    """Equally likely cards."""

    def __init__(self, cards: list[str], weight: int) -> None:
        self.cards = cards
        self.weight = weight * len(cards)
        self.dealt = 0
        self.by_times = Counter({0: len(cards)})  # how many cards have been dealt so many times


class Deck:
    """Keeps each card close to its share of those dealt so far.

    Its only state is how often each card is out, so a saved batch can take it up again.
    """

    def __init__(self, weights: Mapping[str, int]) -> None:
        alike: dict[int, list[str]] = defaultdict(list)
        for card, weight in weights.items():
            alike[weight].append(card)
        self._suits = [_Suit(cards, weight) for weight, cards in alike.items()]
        self._suit_of = {card: suit for suit in self._suits for card in suit.cards}
        self._weight = sum(weights.values())
        self._times: Counter[str] = Counter()

    def count(self, card: str, change: int) -> None:
        if suit := self._suit_of.get(card):
            suit.by_times[self._times[card]] -= 1
            if not suit.by_times[self._times[card]]:
                del suit.by_times[self._times[card]]
            self._times[card] += change
            suit.by_times[self._times[card]] += 1
            suit.dealt += change

    def next_card(self, stream: Stream, rather_not: str | None) -> str:
        suit = self._suit_owed(stream) if len(self._suits) > 1 else self._suits[0]
        fewest = min(suit.by_times)
        # Trying cards in an order that the stream fixes keeps a reroll the same in a longer batch.
        while True:
            card = suit.cards[stream.below(len(suit.cards))]
            if self._times[card] == fewest and (card != rather_not or suit.by_times[fewest] == 1):
                return card

    def _suit_owed(self, stream: Stream) -> _Suit:
        turn = sum(suit.dealt for suit in self._suits) + 1
        owed = [(suit, turn * suit.weight - suit.dealt * self._weight) for suit in self._suits]
        suit, most = max(owed, key=lambda pair: pair[1])
        return suit if most >= self._weight else Bag(p for p in owed if p[1] > 0).draw(stream)


class Dealer:
    """The decks of one batch, by name. A deck is made when it is first dealt from."""

    def __init__(self) -> None:
        self._decks: dict[str, Deck] = {}
        self._out: dict[str, Counter[str]] = defaultdict(Counter)
        self.discarded: dict[str, str] = {}  # by deck, the card that a reroll is to replace

    def deal(self, name: str, weights: Callable[[], Mapping[str, int]], stream: Stream) -> str:
        if name not in self._decks:
            self._decks[name] = Deck(weights())
            for card, times in self._out.pop(name, {}).items():
                self._decks[name].count(card, times)
        card = self._decks[name].next_card(stream, self.discarded.get(name))
        self._decks[name].count(card, 1)
        return card

    def count(self, hand: Iterable[tuple[str, str]], change: int) -> None:
        """Takes a hand out of the decks, or with -1 puts it back."""
        for name, card in hand:
            if name in self._decks:
                self._decks[name].count(card, change)
            else:
                self._out[name][card] += change

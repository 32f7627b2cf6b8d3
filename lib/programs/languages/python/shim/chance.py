"""Scripts `random` and `secrets`."""

from _collections_abc import Sequence
from math import floor

from protocol import draw


def between(low, high):
    size = high - low + 1
    if size < 2**53:
        return low + floor(draw(low, high) * size)
    return low + (floor(draw(low, high) * 2**53) * size >> 53)


def deal(size, count):
    """Gives `count` different places out of `size`, which may be vast."""
    lefts = range(size, size - count, -1)
    if size <= 100 * count:
        places = list(range(size))
        return [places.pop(floor(draw("deal", left) * left)) for left in lefts]
    dealt, taken = [], []
    for left in lefts:
        index = floor(draw("deal", left) * left)
        # Counts the taken places that come before the one that is wanted.
        low, high = 0, len(taken)
        while low < high:
            middle = (low + high) // 2
            if taken[middle] - middle <= index:
                low = middle + 1
            else:
                high = middle
        taken.insert(low, index + low)
        dealt.append(index + low)
    return dealt


class Scripted:
    """Methods for Random. What is unusual or wrong goes to the `plain` ones."""

    def random(self):
        return draw()

    def _randbelow(self, n):
        return between(0, n - 1) if n else 0

    def getrandbits(self, k):
        return between(0, (1 << k) - 1)

    def randbytes(self, n):
        return bytes(between(0, 255) for _ in range(n))

    def randint(self, a, b):
        if type(a) is type(b) is int and 0 <= b - a < 2**53:
            return a + floor(draw(a, b) * (b - a + 1))
        return plain["randint"](self, a, b)

    def randrange(self, start, stop=None, step=1):
        low, bound = (0, start) if stop is None else (start, stop)
        if step != 1:
            return plain["randrange"](self, start, stop, step)
        if type(low) is type(bound) is int and low < bound:
            return between(low, bound - 1)
        return plain["randrange"](self, start, stop)

    def choices(self, population, weights=None, *, cum_weights=None, k=1):
        if weights is None and cum_weights is None and len(population):
            last = len(population) - 1
            return [population[floor(draw(0, last) * (last + 1))] for _ in range(k)]
        return plain["choices"](self, population, weights, cum_weights=cum_weights, k=k)

    def shuffle(self, x):
        if len(x) == 1 and not isinstance(x, list):
            return  # Python does not notice that it could not have been changed.
        for place, item in enumerate([x[each] for each in deal(len(x), len(x))]):
            x[place] = item

    def sample(self, population, k, **options):
        usual = isinstance(population, Sequence) and options.get("counts") is None
        if usual and hasattr(k, "__index__") and 0 <= k <= len(population):
            return [population[place] for place in deal(len(population), k)]
        return plain["sample"](self, population, k, **options)


METHODS = {name: each for name, each in vars(Scripted).items() if callable(each)}
for name, method in METHODS.items():
    method.__qualname__ = f"Random.{name}"  # As a wrong call's message has it.
plain = {}


def script_random(random):
    for name, method in METHODS.items():
        plain[name] = getattr(random.Random, name, None)
        setattr(random.Random, name, method)
        setattr(random.SystemRandom, name, method)
        setattr(random, name, getattr(random._inst, name))


def script_secrets(secrets):
    secrets.randbits = secrets.SystemRandom().getrandbits

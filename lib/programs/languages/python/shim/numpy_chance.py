"""Scripts `numpy.random`. Only the program imports numpy: most have no need."""

import sys

import protocol
from chance import between, deal
from protocol import draw

np = plain_choice = None  # Both come when numpy does.


def fractions(size, *asked):
    """Makes an array of draws, all at once where none is listed or reported."""
    values = np.empty(size)
    flat, made = values.reshape(-1), 0
    while made < flat.size and (protocol.reports or protocol.listed or flat.size < 99):
        flat[made] = draw(*asked)
        made += 1
    if made < flat.size:
        states = np.array([protocol.state], np.int64)
        while len(states) <= flat.size - made:
            leap = pow(48271, len(states), 2147483647)
            more = states[: flat.size - made + 1 - len(states)] * leap % 2147483647
            states = np.append(states, more)
        protocol.state = int(states[-1])
        flat[made:] = (states[1:] + 0.5) / 2147483648
    return values


def whole_numbers(low, high, size, dtype, endpoint=False):
    if high is None:
        low, high = 0, low
    if not all(isinstance(each, (int, float, np.number)) for each in (low, high)):
        shape = np.broadcast(low, high).shape if size is None else size
        pairs = zip(np.broadcast_to(low, shape).flat, np.broadcast_to(high, shape).flat)
        values = [whole_numbers(*pair, None, int, endpoint) for pair in pairs]
        return np.array(values, dtype).reshape(shape)
    low, high = int(low), int(high) - (not endpoint)
    if low > high:
        raise ValueError("low >= high")
    if size is None:
        return dtype(between(low, high)) if callable(dtype) else between(low, high)
    steps = (fractions(size, low, high) * (high - low + 1)).astype(np.int64)
    return (low + steps).astype(dtype)


class Scripted:
    """What the old interface and the new have in common."""

    def random(self, size=None, dtype=float):
        return draw() if size is None else fractions(size).astype(dtype, copy=False)

    def uniform(self, low=0.0, high=1.0, size=None):
        if size is None and np.isscalar(low) and np.isscalar(high):
            return low + (high - low) * draw()
        shape = np.broadcast(low, high).shape if size is None else size
        return low + np.subtract(high, low) * fractions(shape)

    def choice(self, a, size=None, replace=True, p=None, axis=0, shuffle=True):
        items = np.asarray(a)
        count = items.shape[axis] if items.ndim else int(a)
        plain_choice(count, None if replace else size, replace, p)  # May complain.
        wanted = 1 if size is None or replace else int(np.prod(size))
        if replace and p is None:
            places = whole_numbers(0, count, size, int)
        elif replace:
            places = weighted(p, self.random(size))
        else:
            places = deal(count, wanted) if p is None else weighted_deal(p, wanted)
            places = places[0] if size is None else np.array(places, int).reshape(size)
        return items.take(places, axis) if items.ndim else places

    def shuffle(self, x, axis=0):
        if isinstance(x, np.ndarray):
            x[...] = self.permutation(x, axis)
        else:
            x[:] = [x[place] for place in deal(len(x), len(x))]

    def permutation(self, x, axis=0):
        items = np.asarray(x) if np.ndim(x) else np.arange(x)
        return items.take(deal(items.shape[axis], items.shape[axis]), axis)


def weighted(weights, fraction):
    totals = np.cumsum(weights)
    return totals.searchsorted(fraction * totals[-1], side="right")


def weighted_deal(weights, count):
    weights, places = list(weights), []
    for _ in range(count):
        places.append(weighted(weights, draw()))
        weights[places[-1]] = 0
    return places


def script_numpy(random):
    """What is not scripted, such as `normal`, follows the run's own seed."""
    global np, plain_choice
    np, plain_choice = sys.modules["numpy"], random.choice
    seeds = iter(range(protocol.state, sys.maxsize))

    class RandomState(Scripted, random.RandomState):
        def __init__(self, seed=None):
            super().__init__(random.MT19937(next(seeds)))

        def seed(self, seed=None):
            pass

        def randint(self, low, high=None, size=None, dtype=int):
            return whole_numbers(low, high, size, dtype)

        def random_integers(self, low, high=None, size=None):
            low, high = (1, low) if high is None else (low, high)
            return whole_numbers(low, high, size, int, True)

        def rand(self, *shape):
            return self.random(shape or None)

        random_sample = Scripted.random

    class Generator(Scripted, random.Generator):
        def __init__(self, bit_generator=None):
            super().__init__(random.PCG64(next(seeds)))

        def integers(self, low, high=None, size=None, dtype=None, endpoint=False):
            return whole_numbers(low, high, size, dtype or np.int64, endpoint)

    shared = RandomState()
    for name in random.__all__:
        if hasattr(shared, name):
            setattr(random, name, getattr(shared, name))
    random.sample = random.ranf = shared.random
    random.RandomState, random.Generator = RandomState, Generator
    random.default_rng = lambda seed=None: Generator()

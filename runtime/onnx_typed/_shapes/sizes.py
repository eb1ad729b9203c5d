"""Sizes: ints, and expressions over symbols in one normal form."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterable, Mapping
from functools import lru_cache
from math import gcd, inf
from threading import RLock
from typing import TypeAlias
from weakref import WeakValueDictionary

from . import polynomials
from .polynomials import Atom, Bounds, Kind, Monomial, Polynomial, add, as_atom, new_atom, scale
from .ranges import bounds_of
from .simplifying import floor_divide, negative_part
from .spelling import name_text, text_of

MOST_FACTORS = 64
"""An expression that is written with more names and numbers than this becomes an unknown."""
_MOST_PARTS = 16


class Expr:
    """An integer that is not a constant. Equal expressions are the same object."""

    __slots__ = ("__weakref__", "_bounds", "_text", "is_named", "terms", "weight")

    def __init__(self, terms: Polynomial, weight: int) -> None:
        self.terms, self.weight = terms, weight
        self.is_named = polynomials.is_named(terms)
        self._bounds: Bounds | None = None
        self._text = ""

    @property
    def bounds(self) -> Bounds:
        if self._bounds is None:
            self._bounds = bounds_of(self.terms)
        return self._bounds

    def __repr__(self) -> str:
        if not self._text:
            self._text = text_of(self.terms)
        return self._text

    def __reduce__(self) -> tuple[object, ...]:
        return _size, (self.terms,)

    def __add__(self, other: Size) -> Size:
        return self if other == 0 else _size(add(self.terms, _terms(other)))

    def __sub__(self, other: Size) -> Size:
        return self if other == 0 else _size(add(self.terms, _terms(other), -1))

    def __rsub__(self, other: int) -> Size:
        return _size(add(_terms(other), self.terms, -1))

    def __neg__(self) -> Size:
        return self * -1

    def __mul__(self, other: Size) -> Size:
        if isinstance(other, Expr):
            return _size(polynomials.multiply(self.terms, other.terms))
        return self if other == 1 else _size(scale(self.terms, other))

    def __floordiv__(self, other: Size) -> Size:
        return self if other == 1 else _size(floor_divide(self.terms, _terms(other)))

    def __rfloordiv__(self, other: int) -> Size:
        return _size(floor_divide(_terms(other), self.terms))

    def __mod__(self, other: Size) -> Size:
        return self - self // other * other

    def __rmod__(self, other: int) -> Size:
        return other - other // self * self

    __radd__ = __add__
    __rmul__ = __mul__


Size: TypeAlias = int | Expr

_interned: WeakValueDictionary[frozenset[tuple[Monomial, int]], Expr] = WeakValueDictionary()
_interning = RLock()


def _terms(size: Size) -> Polynomial:
    return size.terms if isinstance(size, Expr) else polynomials.constant(size)


def _size(terms: Polynomial) -> Size:
    number = polynomials.as_constant(terms)
    return _expression(terms) if number is None else number


def _expression(terms: Polynomial) -> Expr:
    key = frozenset(terms.items())
    if (found := _interned.get(key)) is not None:
        return found
    weight = polynomials.weight(terms)
    if weight > MOST_FACTORS and not _is_leaf(as_atom(terms)):
        low = bounds_of(terms)[0]
        label = _label(sorted(terms.items()))
        return _of_atom(new_atom(label, Kind.UNKNOWN, (min(low, 2) if low >= 0 else -inf, inf)))
    with _interning:
        return _interned.setdefault(key, Expr(terms, weight))


def _of_atom(atom: Atom) -> Expr:
    return _expression({(atom,): 1})


def _is_leaf(atom: Atom | None) -> bool:
    return atom is not None and not atom.operands


def _label(key: object) -> str:
    """An unknown's text. It is a digest, so that no unknown holds those that it was made from."""
    from hashlib import blake2b

    return "?" + blake2b(ascii(key).encode(), digest_size=16).hexdigest()


def symbol(name: str) -> Expr:
    """Any size from 0 up. One name is one size."""
    return _of_atom(new_atom(name_text(name), Kind.SYMBOL, name=name))


def unknown(key: Hashable) -> Expr:
    """A size from 0 up with no name. Keys are numbers, strings, sizes and tuples of those."""
    return _of_atom(new_atom(_label(key), Kind.UNKNOWN))


def shown(size: Size | None) -> int | str | None:
    """A size as users see it: None if it has an unknown in it."""
    if not isinstance(size, Expr):
        return size
    if not size.is_named:
        return None
    atom = as_atom(size.terms)
    return (atom and atom.name) or repr(size)


def bounds(size: Size) -> Bounds:
    """The least and the greatest that it can be. Each is an int, or infinite."""
    return size.bounds if isinstance(size, Expr) else (size, size)


def at_most(left: Size, right: Size) -> bool:
    """Whether `left <= right` is certain."""
    return bounds(right - left)[0] >= 0


def differ(left: Size, right: Size) -> bool:
    """Whether `left != right` is certain."""
    if left == right:
        return False
    difference = left - right
    return _is_never_zero(difference) or _holds_by_cases(_is_never_zero, difference)


def _is_never_zero(difference: Size) -> bool:
    if not isinstance(difference, Expr):
        return difference != 0
    low, high = difference.bounds
    step = gcd(*polynomials.without_term(difference.terms, ()).values())
    return low > 0 or high < 0 or difference.terms.get((), 0) % step != 0


def _holds_by_cases(claim: Callable[..., bool], *sizes: Size) -> bool:
    """For sizes with a `min(1, x)` in them: whether a claim holds when x is 0, and when not."""
    terms = [monomial for size in sizes for monomial in _terms(size)]
    tested = [atom.tested for monomial in terms for atom in monomial if atom.tested]
    if not tested:
        return False
    leaf = min(tested)
    for value in (0, _of_atom(leaf) + 1):
        replaced = [_replaced(_terms(size), {leaf: value}) for size in sizes]
        if None in replaced or not claim(*replaced):
            return False
    return True


def minimum(left: Size, right: Size) -> Size:
    if isinstance(left, int) and isinstance(right, int):
        return min(left, right)
    return _size(add(_terms(right), negative_part(add(_terms(left), _terms(right), -1))))


def maximum(left: Size, right: Size) -> Size:
    if isinstance(left, int) and isinstance(right, int):
        return max(left, right)
    return _size(add(_terms(left), negative_part(add(_terms(left), _terms(right), -1)), -1))


def ceil_divide(dividend: Size, divisor: Size) -> Size:
    """The quotient rounded up, for a divisor above 0."""
    return (dividend + (divisor - 1)) // divisor


def product(sizes: Iterable[Size]) -> Size:
    number = 1
    rest: Size = 1
    for size in sizes:
        if isinstance(size, Expr):
            rest *= size
        else:
            number *= size
    return rest * number


def exact_quotient(dividends: Iterable[Size], divisors: Iterable[Size]) -> Size:
    """One product over another, given that it is not 0 and leaves no remainder."""
    above, below = list(dividends), []
    for size in divisors:
        if size != 0 and size in above:
            above.remove(size)
        else:
            below.append(size)
    return product(above) // product(below)


def better(left: Size, right: Size) -> Size:
    """Of two sizes that are equal whenever the model runs, the one that says more."""
    if not isinstance(left, Expr) or not isinstance(right, Expr):
        return right if isinstance(left, Expr) else left
    return min(left, right, key=lambda size: (not size.is_named, size.weight))


def broadcast(left: Size, right: Size) -> Size | None:
    """The size that the two broadcast to. None if they never do."""
    if left == right or right == 1:
        return left
    if left == 1:
        return right
    if isinstance(left, int) and isinstance(right, int):
        return None
    return _broadcast(left, right)


# Layers repeat, and the proofs here are the dearest in the algebra.
@lru_cache(maxsize=1024)
def _broadcast(left: Size, right: Size) -> Size | None:
    never_one = [size for size in (left, right) if differ(size, 1)]
    if len(never_one) == 2:
        return None if differ(left, right) else better(left, right)
    if never_one:
        return never_one[0]
    best = better(left, right)
    other = right if best == left else left
    for size, absorbed in ((best, other), (other, best)):
        if _absorbs(size, absorbed) or _holds_by_cases(_absorbs, size, absorbed):
            return size
    parts = _parts(left) | _parts(right)
    if len(parts) > _MOST_PARTS:
        parts = frozenset([repr(left), repr(right)])
    return _of_atom(new_atom(_label(("broadcast", sorted(parts))), Kind.UNKNOWN, parts=parts))


def _parts(size: Size) -> frozenset[str]:
    atom = as_atom(_terms(size))
    return (atom and atom.parts) or frozenset([repr(size)])


def _absorbs(size: Size, other: Size) -> bool:
    """Whether `size` being 1 makes `other` 1."""
    if repr(other) in _parts(size) or _parts(other) <= _parts(size) or differ(size, 1):
        return True
    if maximum(size, 0) == maximum(other, 0):
        return True
    if (ones := factors(size)) and assuming(other, dict.fromkeys(ones, 1)) == 1:
        return True
    return at_most(other, size) and at_most(minimum(size, 1), other)


def factors(size: Size) -> list[Expr]:
    """The atoms of a size that is a product of atoms from 0 up, and maybe a number. Else none."""
    terms = _terms(size)
    atoms = [atom for monomial in terms for atom in monomial]
    is_product = len(terms) == 1 and all(atom.bounds[0] >= 0 for atom in atoms)
    return list(map(_of_atom, atoms)) if is_product else []


def ways_to_be_zero(size: Size) -> list[dict[Expr, int]]:
    """Sets of atoms that are 0, one of which holds whenever the size is 0."""
    terms = _terms(size)
    if all(len(term) == 1 and term[0].bounds[0] >= 0 < each for term, each in terms.items()):
        return [{_of_atom(atom): 0 for (atom,) in terms}]
    return [{atom: 0} for atom in factors(size)] or [{}]


def assuming(size: Size, values: Mapping[Expr, int]) -> Size | None:
    """The size when some of its atoms have these values."""
    return _replaced(_terms(size), {repr(atom): value for atom, value in values.items()})


def substitute(size: Size, sizes: Mapping[str, Size | None]) -> Size | None:
    """The size with others for its symbols. None if it has an unknown, which may depend on them."""
    if not isinstance(size, Expr):
        return size
    if not size.is_named:
        return None
    replacements = {name_text(name): sizes[name] for name in symbols_in(size) if name in sizes}
    return _replaced(size.terms, replacements) if replacements else size


def _replaced(terms: Polynomial, replacements: Mapping[str, Size | None]) -> Size | None:
    total: Size = 0
    for monomial, coefficient in sorted(terms.items()):
        term: Size = coefficient
        for atom in monomial:
            if (factor := _replaced_atom(atom, replacements)) is None:
                return None
            term *= factor
        total += term
    return total


def _replaced_atom(atom: Atom, replacements: Mapping[str, Size | None]) -> Size | None:
    if atom in replacements:
        return replacements[atom]
    if not atom.operands:
        return _of_atom(atom)
    left, right = (_replaced(operand, replacements) for operand in atom.operands)
    if left is None or right is None:
        return None
    if atom.kind is Kind.MIN:
        return minimum(left, right)
    return None if right == 0 else left // right


def symbols_in(size: Size | None) -> frozenset[str]:
    names = set()
    waiting = [size.terms] if isinstance(size, Expr) else []
    while waiting:
        for monomial in waiting.pop():
            for atom in monomial:
                waiting += atom.operands
                names.add(atom.name)
    return frozenset(names - {""})

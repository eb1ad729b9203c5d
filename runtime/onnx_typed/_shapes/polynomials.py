"""Integer polynomials over atoms, as plain dicts that are never changed once made."""

from __future__ import annotations

from enum import Enum, auto
from math import gcd, inf
from typing import TypeAlias

LARGEST = 2**63 - 1
"""The largest size, and the largest number in an expression."""

Bounds: TypeAlias = tuple[float, float]
"""The least and the greatest value. Each is an int, or infinite."""


class Kind(Enum):
    SYMBOL = auto()
    UNKNOWN = auto()
    FLOOR = auto()
    MIN = auto()


class Atom(str):
    """A factor that is no sum or product. It is its own text, so it hashes and sorts quickly."""

    __slots__ = ("bounds", "is_named", "kind", "name", "operands", "parts", "tested", "weight")

    kind: Kind
    bounds: Bounds
    weight: int
    """How many terms and factors it is written with."""
    is_named: bool
    """Whether it has no unknown in it."""
    name: str
    """A symbol's, without the quotes that its text may have."""
    operands: tuple[Polynomial, ...]
    tested: Atom | None
    """For `min(1, x)`, which tells whether a symbol or an unknown size is 0, the x."""
    parts: frozenset[str]
    """For an unknown that broadcasting made, the texts of the sizes that went into it."""


Monomial: TypeAlias = tuple[Atom, ...]
"""A product, sorted. The empty one is 1."""
Polynomial: TypeAlias = dict[Monomial, int]
"""Each term's coefficient, which is never 0."""


def new_atom(
    text: str,
    kind: Kind,
    bounds: Bounds = (0, inf),
    operands: tuple[Polynomial, ...] = (),
    *,
    name: str = "",
    parts: frozenset[str] = frozenset(),
) -> Atom:
    """Everything else about an atom must follow from its text."""
    atom = Atom(text)
    atom.kind, atom.bounds, atom.operands = kind, bounds, operands
    atom.name, atom.parts = name, parts
    atom.weight = 1 + (len(text) // 48 if name else sum(map(weight, operands)))
    atom.is_named = kind is not Kind.UNKNOWN and all(map(is_named, operands))
    atom.tested = _tested(operands) if kind is Kind.MIN else None
    return atom


def _tested(operands: tuple[Polynomial, ...]) -> Atom | None:
    for leaf in map(as_atom, operands if {(): 1} in operands else ()):
        if leaf and not leaf.operands and leaf.bounds[0] == 0:
            return leaf
    return None


def weight(polynomial: Polynomial) -> int:
    total = 0
    for monomial, coefficient in polynomial.items():
        if abs(coefficient) > LARGEST:
            return LARGEST
        total += sum([atom.weight for atom in monomial]) or 1
    return total


def is_named(polynomial: Polynomial) -> bool:
    return all(atom.is_named for monomial in polynomial for atom in monomial)


def constant(number: int) -> Polynomial:
    return {(): number} if number else {}


def as_constant(polynomial: Polynomial) -> int | None:
    return polynomial.get((), 0) if len(polynomial) == (() in polynomial) else None


def as_atom(polynomial: Polynomial) -> Atom | None:
    if len(polynomial) != 1:
        return None
    [(monomial, coefficient)] = polynomial.items()
    return monomial[0] if coefficient == 1 and len(monomial) == 1 else None


def add(left: Polynomial, right: Polynomial, times: int = 1) -> Polynomial:
    """`left + times * right`."""
    total = left.copy()
    for monomial, coefficient in right.items():
        if summed := total.get(monomial, 0) + times * coefficient:
            total[monomial] = summed
        else:
            total.pop(monomial, None)
    return total


def scale(polynomial: Polynomial, times: int) -> Polynomial:
    return {monomial: times * each for monomial, each in polynomial.items()} if times else {}


def multiply(left: Polynomial, right: Polynomial) -> Polynomial:
    total: Polynomial = {}
    for first, a in left.items():
        for second, b in right.items():
            monomial = _monomial(first + second)
            total[monomial] = total.get(monomial, 0) + a * b
    return {monomial: each for monomial, each in total.items() if each}


def _monomial(atoms: Monomial) -> Monomial:
    """`min(1, x)` changes nothing beside x, or beside itself."""
    kept = [
        atom
        for place, atom in enumerate(atoms)
        if atom.tested is None or (atom.tested not in atoms and atom not in atoms[:place])
    ]
    return tuple(sorted(kept))


def without_term(polynomial: Polynomial, monomial: Monomial) -> Polynomial:
    rest = polynomial.copy()
    rest.pop(monomial, None)
    return rest


def lone_atoms(polynomial: Polynomial, kind: Kind) -> list[Atom]:
    """The atoms of a kind that are a term by themselves, but for a coefficient."""
    return sorted([each[0] for each in polynomial if len(each) == 1 and each[0].kind is kind])


def cases(polynomial: Polynomial, minimum: Atom) -> list[Polynomial]:
    """The polynomial with each operand in the place of a term that is a lone `min`."""
    rest, coefficient = without_term(polynomial, (minimum,)), polynomial[minimum,]
    return [add(rest, operand, coefficient) for operand in minimum.operands]


def monomial_quotient(dividend: Monomial, divisor: Monomial) -> Monomial | None:
    rest = list(dividend)
    for atom in divisor:
        if atom not in rest:
            return None
        rest.remove(atom)
    return tuple(rest)


def common_factor(*polynomials: Polynomial) -> tuple[Monomial, int]:
    """The greatest term that divides every term, of which there must be one."""
    first, *others = [monomial for each in polynomials for monomial in each]
    common = first
    for other in others:
        kept = {atom: min(common.count(atom), other.count(atom)) for atom in common}
        common = tuple([atom for atom, count in kept.items() for _ in range(count)])
    return common, gcd(*[coefficient for each in polynomials for coefficient in each.values()])


def divide(dividend: Polynomial, divisor: Polynomial) -> Polynomial | None:
    """The quotient, if long division leaves nothing and takes few steps."""
    leading = max(divisor, key=_degree_order)
    quotient: Polynomial = {}
    for _ in range(2 * len(dividend)):
        highest = max(dividend, key=_degree_order)
        monomial = monomial_quotient(highest, leading)
        coefficient, remainder = divmod(dividend[highest], divisor[leading])
        if monomial is None or remainder:
            return None
        quotient = add(quotient, {monomial: coefficient})
        dividend = add(dividend, multiply({monomial: coefficient}, divisor), -1)
        if not dividend:
            break
    return None if dividend else quotient


def _degree_order(monomial: Monomial) -> tuple[int, Monomial]:
    return len(monomial), monomial

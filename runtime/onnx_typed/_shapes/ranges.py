"""Bounds on the values of a polynomial. They always hold, but may not be the tightest."""

from __future__ import annotations

from math import inf

from .polynomials import (
    LARGEST,
    Atom,
    Bounds,
    Kind,
    Monomial,
    Polynomial,
    add,
    constant,
    multiply,
    scale,
    without_term,
)

_DEPTH = 4
"""How many atoms are opened, one within another. Each can double the work."""


def bounds_of(polynomial: Polynomial) -> Bounds:
    low, high = _interval(polynomial)
    if len(polynomial) - (() in polynomial) > 1 and _next_to_open(polynomial):
        return _lowest(polynomial, _DEPTH), -_lowest(scale(polynomial, -1), _DEPTH)
    return low, high


def floor_of(bound: float, divisor: int) -> float:
    return bound if isinstance(bound, float) else bound // divisor


def _interval(polynomial: Polynomial) -> Bounds:
    """Bounds that take the atoms to be unrelated."""
    low: float = 0
    high: float = 0
    for monomial, coefficient in polynomial.items():
        term = _widened(coefficient, coefficient)
        for atom in monomial:
            term = _product(term, atom.bounds)
        low += term[0]
        high += term[1]
    return low, high


def _product(left: Bounds, right: Bounds) -> Bounds:
    corners = [a and b and a * b for a in left for b in right]
    return _widened(min(corners), max(corners))


def _widened(low: float, high: float) -> Bounds:
    """Keeps the numbers small."""
    return (
        -inf if low < -LARGEST else min(low, LARGEST),
        inf if high > LARGEST else max(high, -LARGEST),
    )


def _next_to_open(polynomial: Polynomial) -> tuple[Monomial, Atom] | None:
    """An atom that has operands, with its term. Those that lose nothing by it come first."""
    found = [
        (atom.kind is Kind.FLOOR, coefficient < 0, -atom.weight, monomial, atom)
        for monomial, coefficient in polynomial.items()
        for atom in monomial
        if atom.kind is Kind.MIN or (len(monomial) == 1 and _constant_divisor(atom))
    ]
    return min(found)[-2:] if found else None


def _constant_divisor(atom: Atom) -> int:
    is_constant = atom.kind is Kind.FLOOR and len(atom.operands[1]) == 1
    return atom.operands[1].get((), 0) if is_constant else 0


def _lowest(polynomial: Polynomial, depth: int) -> float:
    low = _interval(polynomial)[0]
    opened = _next_to_open(polynomial) if depth else None
    if opened is None:
        return low
    monomial, atom = opened
    rest, coefficient = without_term(polynomial, monomial), polynomial[monomial]
    if divisor := _constant_divisor(atom):
        # divisor * (x // divisor) is from x - (divisor - 1) to x.
        scaled = add(scale(rest, divisor), atom.operands[0], coefficient)
        scaled = add(scaled, constant(divisor - 1), -max(coefficient, 0))
        return max(low, -floor_of(-_lowest(scaled, depth - 1), divisor))
    place = monomial.index(atom)
    factor = {monomial[:place] + monomial[place + 1 :]: coefficient}
    lows = [_lowest(add(rest, multiply(factor, each)), depth - 1) for each in atom.operands]
    # It equals one of the two, and the greater one if the `min` is subtracted.
    return max(low, max(lows) if _interval(factor)[1] <= 0 else min(lows))

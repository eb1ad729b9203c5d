"""Floor division and `min` of polynomials, in normal form. All hold wherever no divisor is 0."""

from __future__ import annotations

from math import gcd, inf

from .polynomials import (
    Bounds,
    Kind,
    Polynomial,
    add,
    as_constant,
    cases,
    common_factor,
    constant,
    divide,
    lone_atoms,
    new_atom,
    scale,
    without_term,
)
from .ranges import bounds_of, floor_of
from .spelling import call_text, floor_text


def floor_divide(dividend: Polynomial, divisor: Polynomial) -> Polynomial:
    number = as_constant(divisor)
    if number == 0:
        raise ZeroDivisionError("a size is divided by 0")
    if number is not None:
        return _by_number(scale(dividend, -1) if number < 0 else dividend, abs(number))
    if (exact := divide(dividend, divisor)) is not None:
        return exact
    monomial, coefficient = common_factor(dividend, divisor)
    if monomial or coefficient > 1:
        top, bottom = (divide(each, {monomial: coefficient}) for each in (dividend, divisor))
        assert top is not None and bottom is not None
        return floor_divide(top, bottom)
    low, high = bounds_of(dividend)
    is_natural = low >= 0 and bounds_of(divisor)[0] >= 0
    return _floor(dividend, divisor, (0, high) if is_natural else (-inf, inf))


def _by_number(dividend: Polynomial, divisor: int) -> Polynomial:
    """What stays under the division has coefficients below the divisor, with no common factor."""
    if max(without_term(dividend, ()).values(), default=0) < 0:
        # (-x)//d is -((x + d - 1)//d), so that both ways to round up come out the same.
        return scale(_by_number(add(constant(divisor - 1), dividend, -1), divisor), -1)
    if (clamped := _as_clamped(dividend)) is not None:
        # max(x, 1)//d is max(x//d, 1//d), so that the divisions of a stack of pools still merge.
        first, second = (_by_number(each, divisor) for each in clamped)
        return add(first, negative_part(add(first, second, -1)), -1)
    whole = {term: each // divisor for term, each in dividend.items() if each // divisor}
    rest = add(dividend, whole, -divisor)
    if as_constant(rest) is not None:
        return whole
    common = gcd(divisor, *without_term(rest, ()).values())
    rest = {term: each // common for term, each in rest.items() if each // common}
    divisor //= common
    for atom in lone_atoms(rest, Kind.FLOOR):
        top, inner = atom.operands[0], as_constant(atom.operands[1])
        if inner and rest[atom,] == 1:
            # (x//a + y)//b is (x + a*y)//(a*b).
            merged = add(top, without_term(rest, (atom,)), inner)
            return add(whole, _by_number(merged, inner * divisor))
    low, high = (floor_of(each, divisor) for each in bounds_of(rest))
    return add(whole, _floor(rest, constant(divisor), (low, high)))


def _as_clamped(polynomial: Polynomial) -> list[Polynomial] | None:
    """The two operands, if it is the greater of a number and something else."""
    for atom in lone_atoms(polynomial, Kind.MIN):
        operands = cases(polynomial, atom)
        if polynomial[atom,] < 0 and any(as_constant(each) is not None for each in operands):
            return operands
    return None


def _floor(dividend: Polynomial, divisor: Polynomial, bounds: Bounds) -> Polynomial:
    if bounds[0] == bounds[1]:
        return constant(int(bounds[0]))
    return {(new_atom(floor_text(dividend, divisor), Kind.FLOOR, bounds, (dividend, divisor)),): 1}


def negative_part(polynomial: Polynomial) -> Polynomial:
    """`min(polynomial, 0)`. Every `min` and `max` is made of this, so they cancel each other."""
    low, high = bounds_of(polynomial)
    if low >= 0:
        return {}
    if high <= 0:
        return polynomial
    if (shorter := _without_inner_minimum(polynomial)) is not None:
        return shorter
    common = gcd(*polynomial.values())
    plus = {term: each // common for term, each in polynomial.items() if each > 0}
    minus = {term: -each // common for term, each in polynomial.items() if each < 0}
    return scale(add(_minimum(plus, minus), minus, -1), common)


def _minimum(left: Polynomial, right: Polynomial) -> Polynomial:
    """Of two polynomials with positive coefficients, and no term in common."""
    atoms = [atom for each in (left, right) for monomial in each for atom in monomial]
    if constant(1) in (left, right) and all(atom.bounds[0] >= 0 for atom in atoms):
        # It tells only whether the other is 0.
        left, right = dict.fromkeys(left, 1), dict.fromkeys(right, 1)
    (left_low, left_high), (right_low, right_high) = bounds_of(left), bounds_of(right)
    bounds = min(left_low, right_low), min(left_high, right_high)
    return {(new_atom(call_text("min", [left, right]), Kind.MIN, bounds, (left, right)),): 1}


def _without_inner_minimum(polynomial: Polynomial) -> Polynomial | None:
    """The negative part, if one operand of a `min` in the polynomial has no bearing on it."""
    for atom in lone_atoms(polynomial, Kind.MIN):
        first, second = cases(polynomial, atom)
        for idle, other in ((first, second), (second, first)):
            low, high = bounds_of(idle)
            if polynomial[atom,] > 0 and low >= 0:
                return negative_part(other)
            if polynomial[atom,] < 0 and high <= 0:
                return add(add(polynomial, other, -1), negative_part(other))
    return None

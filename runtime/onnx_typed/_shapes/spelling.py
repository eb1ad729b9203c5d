"""How polynomials are written, in Python's syntax. `expressions` reads them back."""

from __future__ import annotations

import re

from .polynomials import Kind, Monomial, Polynomial, as_atom, as_constant, cases, lone_atoms

PLAIN_NAME = r"[^\W\d][\w.]*"


def name_text(name: str) -> str:
    """A symbol within an expression: in quotes, if it could be taken for something else."""
    if re.fullmatch(PLAIN_NAME, name):
        return name
    return '"' + name.replace("\\", "\\\\").replace('"', '\\"') + '"'


def text_of(polynomial: Polynomial) -> str:
    text = _sum_text(polynomial)
    # The normal form has no `max`, but it often reads better with one.
    minima = lone_atoms(polynomial, Kind.MIN)
    if len(minima) == 1 and polynomial[minima[0],] < 0:
        return min(call_text("max", cases(polynomial, minima[0])), text, key=len)
    return text


def call_text(function: str, operands: list[Polynomial]) -> str:
    spell = text_of if function == "min" else _sum_text
    first, second = sorted([(as_constant(each) is None, spell(each)) for each in operands])
    return f"{function}({first[1]}, {second[1]})"


def floor_text(dividend: Polynomial, divisor: Polynomial) -> str:
    top, bottom, atom = text_of(dividend), text_of(divisor), as_atom(divisor)
    is_bare = as_constant(divisor) is not None or (atom and atom.kind is not Kind.FLOOR)
    return f"{top if len(dividend) == 1 else f'({top})'}//{bottom if is_bare else f'({bottom})'}"


def _sum_text(polynomial: Polynomial) -> str:
    terms = sorted(polynomial.items(), key=lambda term: (not term[0], term[1] < 0, term[0]))
    if len(terms) > 1 and terms[0][1] < 0 < terms[-1][1]:
        terms.insert(0, terms.pop())
    text = ""
    for monomial, coefficient in terms:
        if text:
            text += (" - " if coefficient < 0 else " + ") + _term_text(monomial, abs(coefficient))
        else:
            text = _term_text(monomial, coefficient)
    return text or "0"


def _term_text(monomial: Monomial, coefficient: int) -> str:
    if not monomial:
        return str(coefficient)
    if coefficient == 1 and len(monomial) == 1:
        return str(monomial[0])
    factors = "*".join([f"({atom})" if atom.kind is Kind.FLOOR else atom for atom in monomial])
    return {1: "", -1: "-"}.get(coefficient, f"{coefficient}*") + factors

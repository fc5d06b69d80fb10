"""Grades many inks in one trip."""

from mashq import shared_engine
from mashq_converter.evaluation.trials import questions


def grade(inks, rules=None):
    return shared_engine().call_each("grade", questions(inks, rules))


def codes(verdict):
    return [issue["code"] for issue in verdict["issues"]]


def first_code(verdict):
    """Empty for a pass."""
    return "" if verdict["correct"] else codes(verdict)[0]

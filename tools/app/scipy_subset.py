"""The three functions of SciPy that Estoc and choix call, for the app, which SciPy would double in size.

NumPy is imported inside each, so that the game starts without it.
"""

import sys
from types import ModuleType, SimpleNamespace

MOST_STEPS = 500


def logsumexp(a, b=1):
    """The logarithm of the sum of `b * exp(a)`, without overflow."""
    import numpy as np

    largest = np.max(a)
    return largest + np.log(np.sum(b * np.exp(a - largest)))


def solve_triangular(a, b, **_hints):
    import numpy as np

    return np.linalg.solve(a, b)


def least_squares(errors, start, derivatives, ftol):
    """Levenberg–Marquardt. It stops when a step that needed little damping gains less than `ftol` of the cost."""
    import numpy as np

    x, residuals, damping = start, errors(start), 1.0
    for _ in range(MOST_STEPS):
        slopes, cost = derivatives(x), residuals @ residuals
        step = np.linalg.solve(slopes.T @ slopes + damping * np.eye(len(x)), -slopes.T @ residuals)
        tried = errors(x + step)
        gain = cost - tried @ tried
        if not gain >= 0:
            damping *= 4
            continue
        x, residuals, damping = x + step, tried, damping / 3
        if gain <= ftol * cost and damping < 1:
            break
    return SimpleNamespace(x=x)


def modules():
    """By name, the modules that take SciPy's place. choix imports the names that are None, for methods not used."""
    contents = {
        "linalg": {"solve_triangular": solve_triangular},
        "optimize": {"least_squares": least_squares, "minimize": None},
        "special": {"logsumexp": logsumexp},
        "stats": {"kendalltau": None, "rankdata": None},
    }
    found = {"scipy": ModuleType("scipy")}
    for name, functions in contents.items():
        found[f"scipy.{name}"] = module = ModuleType(f"scipy.{name}")
        vars(module).update(functions)
        setattr(found["scipy"], name, module)
    return found


def install():
    sys.modules.update(modules())

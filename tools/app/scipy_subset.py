"""The two functions of SciPy that choix calls for a tournament's ratings. SciPy itself would double the app's size.

NumPy is imported inside each, so that the game starts without it.
"""

from types import SimpleNamespace


def logsumexp(a, b=1):
    """The logarithm of the sum of `b * exp(a)`, without overflow."""
    import numpy as np

    largest = np.max(a)
    return largest + np.log(np.sum(b * np.exp(a - largest)))


def solve_triangular(a, b, **_hints):
    import numpy as np

    return np.linalg.solve(a, b)


_LINALG = SimpleNamespace(solve_triangular=solve_triangular)
MODULES = {
    "scipy": SimpleNamespace(linalg=_LINALG),
    "scipy.linalg": _LINALG,
    "scipy.optimize": SimpleNamespace(minimize=None),
    "scipy.special": SimpleNamespace(logsumexp=logsumexp),
    "scipy.stats": SimpleNamespace(kendalltau=None, rankdata=None),
}
"""What takes SciPy's place in `sys.modules`. choix imports the names that are None for methods that are not used."""

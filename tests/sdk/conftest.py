import numpy as np
import pytest


@pytest.fixture
def rng():
    """Calibration draws its simulated writers from seed 0, and the benchmarks from seed 1."""
    return np.random.default_rng(2)

"""A performance gate for CUDA projects. `benchgate.plugin` has the pytest fixture.

PYTEST_DONT_REWRITE
"""

# pytest refuses one module under two names. This way `benchgate` and `benchgate.plugin` can both be loaded.
pytest_plugins = ["benchgate.plugin"]

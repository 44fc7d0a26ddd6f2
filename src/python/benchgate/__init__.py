"""A performance gate for CUDA projects. `benchgate.plugin` has the pytest fixture.

PYTEST_DONT_REWRITE
"""

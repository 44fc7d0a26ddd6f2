# The shared library and the Python package.

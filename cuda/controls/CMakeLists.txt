# The program that times the controls.

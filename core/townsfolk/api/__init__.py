"""Townsfolk from Python. The command line and the studio use nothing that a script cannot."""

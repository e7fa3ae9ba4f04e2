"""Voting: each voter gives a choice and a reason, and is then told the result."""

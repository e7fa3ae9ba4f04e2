"""Events, the state that they fold to, and the clock."""

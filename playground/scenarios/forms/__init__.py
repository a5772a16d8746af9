"""Each form is one change to a scenario."""

"""The stage and its player: what a scenario looks like, frame by frame."""

"""Makes other answers from a solution: mutants, which should lose marks, and rewritings, which should keep them."""

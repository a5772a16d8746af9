"""What a check can expect. Each expectation looks at a cluster and says what it found."""

"""What a check can expect. Each expectation examines a cluster and says what it found."""

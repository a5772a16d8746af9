"""What kubectl describe prints for each kind. A describer yields lines, with tabs between their cells."""

"""What every app needs: visitors, limits, errors and the audience filter."""

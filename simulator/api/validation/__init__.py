"""The API server's rules for the values in a manifest, in its own words."""

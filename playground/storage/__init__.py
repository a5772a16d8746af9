"""What stored scenarios have in common: starts that they share, quotas, and a disk that can fill."""

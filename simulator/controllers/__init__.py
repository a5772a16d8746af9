"""The controller manager: one controller a file, listed in `registry`."""

"""The shell: its language and its commands, over files in memory."""

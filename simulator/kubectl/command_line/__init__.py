"""The words that are typed: commands, flags, --help, typos and Tab."""

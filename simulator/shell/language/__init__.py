"""bash's language: parsing a script, expanding its words and running it."""

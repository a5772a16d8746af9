"""The API server: reading, schema, defaults, validation, admission, patches and the store."""

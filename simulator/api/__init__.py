"""The API server: decoding, defaults, admission, validation, patches and the store."""

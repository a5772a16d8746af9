"""The API server: `handler` serves clients, `server` checks writes, and `store` keeps the objects."""

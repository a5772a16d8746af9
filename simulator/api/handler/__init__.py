"""`handle(Request) -> Response`, the one way in for every client. `routing` has the entry."""

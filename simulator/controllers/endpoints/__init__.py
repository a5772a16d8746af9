"""The controllers that keep Endpoints and EndpointSlices."""

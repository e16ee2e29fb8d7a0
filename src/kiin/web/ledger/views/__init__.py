"""The views of imports and of Go corrections."""

"""The pages of the library and its viewer."""

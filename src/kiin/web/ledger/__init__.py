"""Pages for importing and exporting sheets, and for correcting Go results."""

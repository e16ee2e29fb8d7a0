"""One reader for every sheet that a club keeps, and the columns of each."""

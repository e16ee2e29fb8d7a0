"""Reading incoming mail: who sent it, their own words, and what those words ask for."""

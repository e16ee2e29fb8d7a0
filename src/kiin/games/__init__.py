"""The games. They report facts about a board and give no verdicts."""

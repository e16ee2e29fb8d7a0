"""Japanese and English wording, and the JSON shapes that the edges share."""

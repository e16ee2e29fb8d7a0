"""The pages about e-mail. It is an app of its own, so that it keeps its templates and wording together."""

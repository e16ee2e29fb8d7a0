"""The pages. Each calls a service and renders a template."""

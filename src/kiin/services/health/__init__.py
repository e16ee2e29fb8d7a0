"""How the server is faring: warnings for officers, and figures for Prometheus."""

"""What the server does unasked: deadlines and its heartbeat."""

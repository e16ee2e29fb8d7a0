"""The server's log: what goes in it, how a line looks, and how often one may come."""

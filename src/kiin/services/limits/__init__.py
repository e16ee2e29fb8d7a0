"""How much one member or one address may ask of the server."""

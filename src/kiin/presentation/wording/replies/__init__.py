"""Why a message that came by mail could not be acted on."""

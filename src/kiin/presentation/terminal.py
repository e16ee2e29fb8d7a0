"""What the commands on a club's data say when all is well."""

from kiin.presentation.language import phrase

DOMAIN = "terminal"

SERVING = phrase("Kiin is open at {address}  (Ctrl+C stops it)")
DATA_FOLDER = phrase("The club's data is in {folder}")
FOUNDING = phrase("Open this link to become the first administrator. It works once:\n  {link}")
DEMO = phrase(
    "This is a demo club. Its members are made up, and it is deleted when you stop.\n"
    "Sign in as {first} in one window and as {second} in a private window.\n"
    "The password for both is {password}"
)
IMPORTED = phrase("Members added: {added}. Already in the club: {present}.")
UNREAD_COLUMNS = phrase("These columns were not read: {columns}")

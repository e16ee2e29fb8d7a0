"""What the commands say of their own running."""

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
ROWS_IMPORTED = phrase("Rows added: {added}. Already in the club: {present}.")
ROWS_PREVIEWED = phrase("Rows to add: {added}. Already in the club: {present}. Nothing has been changed.")
UNREAD_COLUMNS = phrase("These columns were not read: {columns}")

SECOND_FACTOR_REMOVED = phrase("{name} now signs in with the password alone, and is signed out everywhere.")

MAIL_UNSET = phrase("KIIN_MAIL_URL is not set, so mail is not sent. It can be read in {folder}")
MAIL_SENT = phrase("A message to {address} has gone through {way}.")
MAIL_FETCHED = phrase("It came back from {way}. Mail works both ways.")
MAIL_NOT_PIPED = phrase(
    "It had not come through kiin mail receive after {seconds} seconds. Look in the mail server's log for "
    "{address}, and check the pipe's --data. To read a mailbox instead, set KIIN_MAILBOX_URL."
)
MAIL_LOST = phrase(
    "It had not reached the mailbox after {seconds} seconds. Look in the spam folder, and check that "
    "{address} leads to KIIN_MAILBOX_URL. If the mailbox takes no + in its address, set "
    "KIIN_MAIL_PLUS=off."
)
MAIL_ADDRESS_REFUSED = phrase(
    "Mail to {address} was refused: {problem}\nCheck KIIN_MAIL_FROM. If the mailbox takes no + in its "
    "address, set KIIN_MAIL_PLUS=off."
)
MAIL_CERTIFICATE = phrase(
    "{setting}: the certificate of {way} cannot be trusted. Check the host's name. ({problem})"
)
MAIL_TLS = phrase(
    "{setting}: {way} does not speak TLS in this way. Ports 465 and 993 take smtps:// and imaps://, and "
    "ports 587 and 143 take smtp:// and imap://. ({problem})"
)
MAIL_PASSWORD = phrase(
    "{setting}: {way} refused the user or the password. Some providers need an app password. ({problem})"
)
MAIL_SENDER = phrase("{setting}: {way} will not send from the address in KIIN_MAIL_FROM. ({problem})")
MAIL_UNREACHABLE = phrase("{setting}: {way} does not answer. Check the host and the port. ({problem})")
MAIL_FAILED = phrase("{setting}: {way} cannot be used. ({problem})")

BATCH_STOPPED = phrase(
    "A process was ended from outside, perhaps for lack of memory. The files after the last one "
    "listed have not been read."
)

BACKED_UP = phrase("The club is backed up in {file}")
RESTORED = phrase("The club is restored in {folder}")
VERIFIED = phrase("All that is stored agrees with the log. Members: {members}. Games played here: {games}.")

"""Why a request was turned away before anything was done with it."""

from kiin.presentation.language import phrase

SENTENCES = {
    "too_often": phrase("That has been tried too often. Please try again in {minutes} min."),
    "too_many_wrong_passwords": phrase(
        "A wrong password has been tried too often. Please try again in {minutes} min, or ask for a link "
        "that sets a new password, which works at once."
    ),
    "too_many_at_once": phrase("Too much is being asked at once. Please try again in {seconds} seconds."),
    "too_many_sockets": phrase(
        "Too many connections are open. Close some pages or programs, and try again in {seconds} seconds."
    ),
    "too_many_tokens": phrase("You have {most} tokens, which is the limit. Revoke one first."),
    "too_many_challenges": phrase("You have {most} challenges waiting, which is the limit. Withdraw one."),
    "too_many_games": phrase(
        "{name} has {most} unfinished games, which is the limit. One of them must end first."
    ),
    "own_library_full": phrase(
        "Your records have reached the limit of {megabytes} MB. Remove some, or ask an officer to add these."
    ),
    "library_full": phrase(
        "The library has reached its limit of {megabytes} MB. Please ask an officer to add these records."
    ),
    "too_many_uploads": phrase("Too many uploads are waiting. Please try again in a few hours."),
    "disk_is_short": phrase(
        "The server's disk is nearly full, so it takes no upload. Please tell an officer."
    ),
    "too_slow": phrase("The request did not arrive in time, so nothing was done. Please send it again."),
    "unstorable_text": phrase(
        "The text has a character that cannot be stored: NUL, or half of a surrogate pair. Please retype it."
    ),
}

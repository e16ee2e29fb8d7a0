"""Refusals of a message, of the moves in it, and of a request."""

from kiin.presentation.language import phrase

SENTENCES = {
    "mail_too_large": phrase(
        "Your message was too large to read. Please send it again without attachments: the limit is "
        "{megabytes} MB."
    ),
    "mail_too_long": phrase("Your message was too long to read. Please keep it within {most} characters."),
    "mail_too_deep": phrase("Your message had too many layers to read. Please send it again as plain text."),
    "mail_too_many_parts": phrase(
        "Your message had too many attachments. Please send it again without them."
    ),
    "mail_unreadable": phrase(
        "The text of your message could not be read. Please send it again as plain text."
    ),
    "reply_two_moves": phrase(
        "Your message has more than one move: {candidates}. Please send only the one that you mean."
    ),
    "reply_whose_move": phrase(
        "“{move}” could be your move, or your opponent's written out again. To play it, please write "
        "{candidates}."
    ),
    "reply_wrong_side": phrase(
        "“{move}” has your opponent's mark, and is not their last move. Please check the position and the "
        "mark."
    ),
    "reply_wrong_number": phrase(
        "The number in “{move}” does not agree: the next move is number {expected}. Please check the "
        "position."
    ),
    "reply_second_thoughts": phrase(
        "“{words}” may change or take back what you wrote before it. Please send only the move that you mean."
    ),
    "reply_offer_unclear": phrase(
        "Your message both speaks of a draw and does something else. Please send only the one that you mean."
    ),
    "reply_two_answers": phrase(
        "Your message answers the count in two ways. Please send one of: “dead” with the stones, “accept” "
        "or “resume”."
    ),
    "request_two": phrase(
        "Your message has two different requests. Please send each in a message of its own."
    ),
    "request_days": phrase(
        "The days could not be read. Please write the first and the last, month first, as in “pause "
        "7/10-7/20” or “delay 7/10-7/12”."
    ),
}

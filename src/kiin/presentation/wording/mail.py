"""Receipts, reminders and refusals that go by mail."""

from kiin.presentation.language import phrase

SENTENCES = {
    "move_received": phrase("Your move is played: {move}"),
    "offer_declined": phrase("Your opponent has declined your offer. The game goes on."),
    "offer_taken_back": phrase("Your opponent has taken back their offer. The game goes on."),
    "reply_received": phrase("Your reply has been taken."),
    "greeting_passed": phrase("These words go to your opponent:\n{text}"),
    "move_only_mentioned": phrase(
        "This was not taken as your move, because of the words around it. If you mean it, please send the "
        "move alone on its line:\n{text}"
    ),
    "say_resign": phrase("To resign, please reply “resign”."),
    "no_request_filed": phrase(
        "The secretary has not been told of any absence. To ask for a pause, reply with a line like "
        "“pause 7/10-7/20”."
    ),
    "not_entered_yet": phrase("You are not entered yet. To enter, reply with the one word “enter”."),
    "member_may_have_written": phrase(
        "This came from the address of {name}, {address}. It answered no notice, so it may not be "
        "theirs.\n{text}"
    ),
    "greeting_cut": phrase("Only the first {most} characters of your message were passed on."),
    "held_back": phrase(
        "This looks like a further move, so it was neither played nor shown to your opponent:\n{text}"
    ),
    "conditionals_kept": phrase("Conditional lines kept: {count}. They replace any earlier ones."),
    "conditionals_dropped": phrase(
        "Your conditional moves are cancelled. Send any that you still mean again."
    ),
    "two_games_named": phrase(
        "It was addressed to one game, and was a reply to another's notice. Please reply to the notice of "
        "the game that you mean."
    ),
    "conditional_played": phrase(
        "Your opponent's move was one that you foresaw, so your answer has been played."
    ),
    "nothing_played": phrase(
        "Thank you for your mail. No move was played, and nothing went to your opponent."
    ),
    "no_move_found": phrase(
        "No move was found in it. Please write the move on a line of its own, above any quoted text, "
        "ruled line or signature."
    ),
    "nothing_found": phrase(
        "It seems to have no words of yours above the quoted text. Please write at the very top."
    ),
    "old_notice": phrase(
        "It answered an earlier notice, and the game has moved on. Here is how it stands now."
    ),
    "move_with_request": phrase("Your request was taken. Please send the move in a reply of its own."),
    "no_token": phrase(
        "Your mail was not a reply to one of our notices, so no move was played and no request was filed. "
        "If you have lost a game's notice, reply “status” to this mail."
    ),
    "no_request_found": phrase(
        "No request was found in your mail, so nothing was done. Please reply with one of the lines below."
    ),
    "no_entries_open": phrase("No term is taking entries now. You will be told when one is."),
    "member_wrote": phrase("{name} has written to the secretary. To answer, write to {address}\n{text}"),
    "passed_to_secretary": phrase("Your words have been passed to the secretary, and to no opponent."),
    "circular_sent": phrase("A circular from the secretary, on the league's page: {subject}"),
    "nobody_to_tell": phrase("There is nobody to send it to. Choose other readers."),
    "turn_reminder": phrase(
        "Your turn has stood for {days} days. {in_all} days with no move anywhere, or {in_one} in one "
        "game, count as stopping without notice. If you need time, ask for a pause on the league's page, "
        "or by mail with a line like “pause 7/10-7/20”."
    ),
    "deadline_reminder": phrase(
        "{leg} of term {term} ends with {last_day}. Games still running then are unfinished."
    ),
    "flag_raised": phrase("A flag for {name} awaits your decision on the secretary's desk."),
    "mailbox_unread": phrase(
        "The club's mailbox has not been read since the deadline, and may hold moves that count. Wait until "
        "it has been read."
    ),
    "too_many_links": phrase("At most {most} such mails are sent in a day. Please try again tomorrow."),
    "confirmation_expired": phrase(
        "This link has been used or has expired. Ask for another in your mail settings."
    ),
}

"""Refusals that concern members, challenges and the server, and rest on no rulebook."""

from kiin.presentation.language import phrase

SENTENCES = {
    "not_signed_in": phrase("Sign in, or send a valid token as “Authorization: Bearer TOKEN”."),
    "not_allowed": phrase(
        "That is for an officer with another role. Ask them, or ask an administrator for the role."
    ),
    "invalid_request": phrase("The request cannot be read: {problem}"),
    "form_unreadable": phrase("What the page sent cannot be read. Go back, reload it and try again."),
    "too_large": phrase("The request is over the limit of {most} bytes. Send less at a time."),
    "no_such_call": phrase("There is no such call. /api/openapi.json lists them."),
    "wrong_method": phrase("This call does not take {method}. /api/openapi.json lists what it takes."),
    "not_stored": phrase("The server could not store that, so nothing has changed. Please try again."),
    "not_confirmed": phrase(
        "The server was cut off while storing that. Look whether it was made before you try again."
    ),
    "database_unreachable": phrase(
        "The server cannot reach its database just now. Please try again shortly."
    ),
    "database_not_empty": phrase(
        "The database is not empty. Make an empty one, or unset KIIN_DATABASE_URL to restore into a folder."
    ),
    "name_invalid": phrase("A name has 1 to {most} visible characters."),
    "name_taken": phrase(
        "There is already a member named {name}. Choose another name, or add something that tells you apart."
    ),
    "no_such_member": phrase("There is no member named {name}. Check how it is written."),
    "member_differs": phrase(
        "{name} is already a member, with another address or rank. Make the row agree, or delete it."
    ),
    "member_on_record": phrase(
        "{name} has played or held office, so cannot be removed. Record their leaving instead."
    ),
    "challenge_declined": phrase("{name} has declined your challenge."),
    "import_too_long": phrase("Import at most {most} members at a time."),
    "not_pending": phrase(
        "That application has already been decided. Reload the page to see who is waiting."
    ),
    "link_expired": phrase("This link has been used or has expired. Ask an administrator for a new one."),
    "last_administrator": phrase(
        "The club needs at least one administrator. Give another member the role first."
    ),
    "rank_already_declared": phrase(
        "A rank is declared only once, and yours has been. A Go officer can correct it."
    ),
    "unknown_game": phrase("This club does not play “{game}”. It plays: {offered}."),
    "unknown_rules": phrase("This game has no rules named “{rules}”. It has: {offered}."),
    "not_a_term_of_this_game": phrase("“{term}” is not a term of this game. Leave it out."),
    "no_such_game": phrase("There is no such game. Check the link or the number."),
    "not_your_game": phrase("You are not a player in this game. You can only watch it."),
    "own_game": phrase("A player cannot settle their own game. Another Go officer must."),
    "wrong_origin": phrase(
        "This socket is for the club's own pages. A program uses a token and /api/ instead."
    ),
    "server_fault": phrase(
        "The server met a fault, which it has logged. Try again, and tell an officer if it goes on."
    ),
    "no_such_challenge": phrase(
        "That challenge has been taken or withdrawn. Choose another in the lobby, or offer a game."
    ),
    "not_your_challenge": phrase("That challenge is between other members. Offer a game of your own."),
    "own_challenge": phrase("You cannot play against yourself. Choose another member."),
    "terms_changed": phrase(
        "A rating has changed, and the handicap with it. Please look at the challenge again."
    ),
    "rated_game_in_progress": phrase(
        "{name} is in a rated game, and may play only one at a time. Wait for it to end, or play a free game."
    ),
    "not_waiting": phrase("Conditional moves are for a game with no clock, while the opponent is to move."),
    "conditional_shape": phrase(
        "A line alternates the opponent's move and yours, and ends with yours. There may be {lines} lines of "
        "{moves} moves."
    ),
    "conditionals_differ": phrase("Two lines give different answers to the same move. Remove one of them."),
    "data_is_newer": phrase("This club's data was written by a newer Kiin. Upgrade Kiin to open it."),
    "folder_not_empty": phrase(
        "{folder} is not empty. A backup is restored only into a new or empty folder."
    ),
    "backup_damaged": phrase("{file} is damaged, or is not a backup of Kiin's: {problem}"),
    "database_damaged": phrase("The database is damaged: {problem}"),
    "log_does_not_replay": phrase("Game {game} does not replay: {problem}"),
    "game_differs_from_log": phrase("Game {game} is stored with a state that differs from its log."),
    "result_not_counted": phrase("Game {game} is rated and over, and its result was never counted."),
    "text_length": phrase("Write 1 to {most} characters."),
    "chat_full": phrase(
        "This game's chat has reached its limit of {most} messages. The game itself goes on."
    ),
}

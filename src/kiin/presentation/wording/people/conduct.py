"""Suspensions, reported messages and blocks."""

from kiin.presentation.language import phrase

SENTENCES = {
    "suspended": phrase("Your account is suspended until an officer lifts it. The reason: {reason}"),
    "suspended_until": phrase("Your account is suspended to the end of {last_day}. The reason: {reason}"),
    "member_suspended": phrase(
        "The account of {name} was suspended until it is lifted. The reason: {reason}"
    ),
    "member_suspended_until": phrase(
        "The account of {name} was suspended to the end of {last_day}. The reason: {reason}"
    ),
    "suspension_lifted": phrase("The suspension of {name} was lifted."),
    "not_suspended": phrase("{name} is not suspended. There is nothing to lift."),
    "own_suspension": phrase("You cannot suspend yourself. Ask another officer."),
    "officer_suspension": phrase("{name} is an officer, so only an administrator can do this."),
    "opponent_suspension": phrase("You have a game under way with {name}. Please ask an administrator."),
    "day_has_passed": phrase("{day} has already passed. Give today or a later day."),
    "merge_suspended": phrase("{name} is suspended. Lift the suspension before merging."),
    "called_off": phrase("An officer called the game off. It has no result."),
    "game_called_off": phrase("Game {game} was called off by an officer, with no result."),
    "cannot_call_off": phrase(
        "That game is over, or belongs to the league or to an event. The secretary or a director settles "
        "those."
    ),
    "own_game_to_call_off": phrase("Another officer must call off a game of your own."),
    "nothing_to_report": phrase(
        "That message is gone, or you have already reported it. Nothing more is needed."
    ),
    "report_decided": phrase(
        "That report is no longer waiting for you. Reload the page to see those that are."
    ),
    "message_removed": phrase("An officer removed a message by {name} from game {game}."),
    "message_left": phrase("An officer read the reported message by {name} in game {game}, and left it."),
    "own_block": phrase("You cannot block yourself."),
    "you_have_blocked": phrase("You have blocked {name}. You can undo that under Settings."),
    "takes_no_challenge": phrase("{name} cannot be challenged at present. Choose another member."),
    "messages_closed": phrase("Messages cannot be exchanged in this game, so yours was not passed on."),
}

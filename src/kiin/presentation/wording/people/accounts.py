"""Claiming, merging and leaving, and the officers' acts that no member is told of."""

from kiin.presentation.language import phrase

SENTENCES = {
    "nothing_to_claim": phrase(
        "No imported member named {name} is still without a password. Check the name as the club's roll "
        "writes it, or sign in."
    ),
    "too_many_claims": phrase("Several requests for this account are waiting. Please ask an administrator."),
    "wrong_claim_code": phrase(
        "That is not the number of a request for this member. Ask them for the number again."
    ),
    "claim_granted": phrase("{name} has been given their account."),
    "claim_refused": phrase("The requests for the account of {name} are turned down."),
    "merge_same": phrase("Those are one entry already. Name the other one."),
    "merge_game_running": phrase(
        "{name} has a game under way. Merge them when it is over, or keep that entry."
    ),
    "merge_have_met": phrase(
        "{name} and {other} have played each other, so they cannot be one person. Check the names."
    ),
    "merge_both_entered": phrase(
        "{name} and {other} have both entered one term or event, so they cannot be merged. Check the names."
    ),
    "members_merged": phrase("{other} has been merged into {name}."),
    "leave_league_first": phrase("First withdraw from the league's term, or wait until it ends."),
    "leave_games_first": phrase("First finish or resign the games that are under way."),
    "member_left": phrase("{name} has left the club."),
    "address_set": phrase("The address of {name} was set."),
    "application": phrase("The application of {name} was decided. Approved: {approved}"),
    "count_settled": phrase("The count of game {game} was settled: {reason}"),
    "ledger_line_added": phrase("Line {line} of the league's accounts was added, for ¥{amount}."),
    "ledger_line_struck": phrase("Line {line} of the league's accounts was struck out."),
    "password_link": phrase("A password link was made for {name}."),
    "attachment_made": phrase("Record {record} of the library was attached to a result."),
    "attachment_removed": phrase("Record {record} of the library was detached from its result."),
    "upload_removed": phrase("Record {record}, another member's upload, was removed from the library."),
    "removed": phrase("{name} was removed."),
    "renamed": phrase("{name} was renamed {new_name}."),
    "roles": phrase("The roles of {name} were set to: {roles}"),
    "sign_up_setting": phrase("Joining was set. Approval is needed: {needs_approval}"),
}

YES, NO = phrase("yes"), phrase("no")

"""The HTTP status that goes with a refusal."""

from kiin.rulings import Ruling

TOO_MANY = 429

_STATUSES = {
    401: {"not_signed_in"},
    403: {
        "not_allowed",
        "not_your_game",
        "not_your_challenge",
        "not_your_record",
        "messages_closed",
        "officer_suspension",
        "opponent_suspension",
        "own_game",
        "own_suspension",
        "suspended",
        "suspended_until",
        "takes_no_challenge",
        "own_case",
        "cannot_certify",
        "record_attached",
        "wrong_origin",
        "you_have_blocked",
    },
    404: {
        "no_such_calendar",
        "no_such_call",
        "no_such_challenge",
        "no_such_game",
        "no_such_member",
        "no_such_record",
        "no_such_term",
        "no_such_entry",
        "no_such_event",
        "no_such_result",
        "no_diploma",
        "no_certificate",
        "not_a_league_game",
        "link_expired",
        "confirmation_expired",
    },
    405: {"wrong_method"},
    408: {"too_slow"},
    409: {
        "already_accepted",
        "already_offered",
        "counting_now",
        "game_moved_on",
        "game_over",
        "marking_differs",
        "no_offer",
        "no_right_to_claim",
        "not_counting",
        "not_waiting",
        "not_your_turn",
        "past_the_deadline",
        "rated_game_in_progress",
        "terms_changed",
        "time_is_up",
        "with_officer",
        "too_many_challenges",
        "too_many_games",
        "too_many_tokens",
        "wrong_ply",
    },
    413: {"too_large"},
    TOO_MANY: {"too_often", "too_many_at_once", "too_many_sockets", "too_many_wrong_passwords"},
    500: {"server_fault"},
    503: {
        "not_stored",
        "not_confirmed",
        "database_unreachable",
        "library_busy",
        "too_many_uploads",
        "disk_is_short",
    },
}


def status_of(ruling: Ruling) -> int:
    return next((status for status, codes in _STATUSES.items() if ruling.code in codes), 422)


def headers_of(ruling: Ruling) -> dict[str, str]:
    return {"Retry-After": str(ruling.facts["seconds"])} if status_of(ruling) == TOO_MANY else {}

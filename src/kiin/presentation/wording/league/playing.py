"""A term in play: its legs, its people, its honours and its accounts."""

from kiin.presentation.language import phrase

SENTENCES = {
    "leg_started": phrase("{leg} of term {term}: play has started. Its last day is {last_day}."),
    "leg_closed": phrase("{leg} of term {term}: play has ended. Games still running are unfinished."),
    "term_not_in_play": phrase("Term {term} is not in play. Issue its roster first."),
    "term_not_over": phrase("Term {term} runs until {last_day}. Confirm its results after that day."),
    "term_closed": phrase("The results of term {term} are final."),
    "not_a_league_game": phrase("That is not a league game. Choose one from the progress report."),
    "before_the_leg": phrase("This game's leg began on {first_day}. Give that day or a later one."),
    "move_relayed": phrase(
        "{name}'s move {move} came by {means} on {received_day}, and was entered by the secretary, {officer}."
    ),
    "result_relayed": phrase(
        "The result of {black} against {white} came by {means} on {received_day}, and was entered by "
        "the secretary, {officer}."
    ),
    "games_all_over": phrase("The games of term {term} are all over."),
    "request_waiting": phrase("A request from {name} must be answered first."),
    "before_the_last_move": phrase(
        "It cannot have come before the last move, of {day}. Give that day or a later one."
    ),
    "others_turn": phrase("It is {shogi_side}'s turn. Check whose move it is that came."),
    "result_corrected": phrase(
        "The secretary, {officer}, corrected the result of {black} against {white}: {reason}"
    ),
    "result_repeated": phrase(
        "{black} against {white} already has a result. To change it, correct it from a player's page."
    ),
    "result_reported": phrase("{shogi_winner} wins, as reported to the secretary."),
    "foul": phrase("{shogi_winner} wins: the secretary has recorded a foul by {shogi_loser}."),
    "forfeited_by_withdrawal": phrase("{shogi_winner} wins: {shogi_loser} has withdrawn."),
    "forfeited_by_sanction": phrase("{shogi_winner} wins: {shogi_loser} is sanctioned."),
    "withdrawal_asked": phrase("{name} asks to withdraw."),
    "pause_asked": phrase("{name} asks to pause from {first_day} to {last_day}."),
    "delay_reported": phrase("{name} expects to be slow from {first_day} to {last_day}."),
    "days_needed": phrase("Give a first and a last day, in that order, between {first_day} and {last_day}."),
    "already_asked": phrase("{name} already has such a request waiting. Wait for the secretary's answer."),
    "request_answered": phrase("That request has already been answered. The answer is on the player's page."),
    "withdrawal_approved": phrase("{name} has withdrawn from term {term}. Their remaining games are lost."),
    "withdrawn_unreachable": phrase(
        "{name} cannot be reached, and is withdrawn from term {term}. Their remaining games are lost."
    ),
    "withdrawal_refused": phrase("{name}'s request to withdraw is not approved."),
    "pause_approved": phrase("{name} pauses from {first_day} to {last_day}. The deadline stays."),
    "pause_refused": phrase("{name}'s request to pause is not approved."),
    "delay_noted": phrase("The secretary has noted that {name} will be slow from {first_day} to {last_day}."),
    "already_out": phrase("{name} is already out of this term."),
    "silent_to_all": phrase("No move anywhere for {days} days or more, with {count} opponents waiting."),
    "silent_to_one": phrase("A turn has stood for {days} days."),
    "habitually_late": phrase("{count} separate spells of replying {days} days late or more."),
    "flag_gone": phrase("That flag no longer stands. Nothing needs deciding."),
    "flag_dismissed": phrase("The secretary takes no action on {name}'s delay."),
    "stoppage_recorded": phrase(
        "{name} stopped without notice in term {term}. It is on record, with no sanction."
    ),
    "sanctioned_for_stoppage": phrase(
        "{name} is sanctioned for stopping without notice. All their games of term {term} are lost, "
        "and they cannot enter the next {terms} terms."
    ),
    "sanctioned_for_lateness": phrase(
        "{name} is sanctioned for habitual lateness. All their games of term {term} are lost, and "
        "they cannot enter the next {terms} terms."
    ),
    "sanctioned_as_unfit": phrase(
        "{name} is sanctioned as unfit for the event. All their games of term {term} are lost, and "
        "they cannot enter the next {terms} terms."
    ),
    "mail_meijin": phrase("Mail Meijin of term {term}"),
    "class_winner": phrase("Winner of the {class}, term {term}"),
    "class_runner_up": phrase("Runner-up of the {class}, term {term}"),
    "lifetime_meijin": phrase("Lifetime Mail Meijin (terms {terms})"),
    "no_certificate": phrase("That honour comes with a prize and no certificate."),
    "amount_out_of_range": phrase("An amount is a whole number of yen from 1 to {most}."),
    "fee_needs_member": phrase("Say whose fee it is."),
    "already_struck": phrase("That has already been struck out."),
}

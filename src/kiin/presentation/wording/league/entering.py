"""Opening a term, entering it and drawing up its roster."""

from kiin.presentation.language import phrase

SENTENCES = {
    "term_opened": phrase("Entries are open for term {term}, under plan {plan}."),
    "term_amended": phrase("Term {term} now starts in {year}, under plan {plan}, with a fee of ¥{fee}."),
    "no_such_term": phrase("There is no such term. Choose one on the league's page."),
    "no_such_entry": phrase("There is no such entry. Choose one from the list of entries."),
    "term_has_passed": phrase("The last day of term {term} has passed. Change the year in which it starts."),
    "entries_already_open": phrase(
        "Term {term} is still taking entries. Issue its roster before opening another."
    ),
    "term_out_of_order": phrase("The next term is number {term}, and starts in {year} or later."),
    "term_year": phrase("A term that opens now starts in {earliest} to {latest}."),
    "entries_closed": phrase(
        "The roster of term {term} has been issued, so its entries and seeds are fixed. Entries open again "
        "for the next term."
    ),
    "entry_made": phrase("{name} has entered term {term}."),
    "entry_cancelled": phrase("{name} has cancelled their entry for term {term}."),
    "entry_accepted": phrase("{name} is admitted to term {term}."),
    "entry_declined": phrase("{name} is not admitted to term {term}."),
    "already_entered": phrase("{name} has already entered this term. Nothing more is needed."),
    "not_entered": phrase("{name} is not an entrant of this term. Check the name."),
    "barred_by_sanction": phrase("Cannot enter: sanctioned within the last {terms} terms."),
    "barred_by_offence": phrase("Cannot enter: an offence in another event within the last {terms} terms."),
    "recent_stoppage": phrase(
        "Stopped without notice in one of the last two terms, so the secretary decides on the entry."
    ),
    "no_transfer_played_last_term": phrase("Played last term, so the class follows that result."),
    "no_transfer_without_grounds": phrase(
        "A transfer into the Meijin class would need the officers' recognition."
    ),
    "transfer_by_postcard_league": phrase(
        "May ask for the Meijin class, having played in the postcard league's."
    ),
    "transfer_by_earlier_term": phrase("May ask for the Meijin class, having played in it before."),
    "transfer_by_recognition": phrase("May ask for the Meijin class, by the officers' recognition."),
    "transfer_not_asked": phrase("{name} has not asked for the Meijin class. Simply admit them."),
    "transfer_granted": phrase("{name} transfers into the Meijin class for term {term}."),
    "transfer_refused": phrase(
        "{name} is admitted to term {term}, without a transfer into the Meijin class."
    ),
    "offence_elsewhere": phrase("{name} committed an offence in another event on {day}."),
    "postcard_meijin_class": phrase("{name} has played in the postcard league's Meijin class."),
    "recognised": phrase("The officers recognise {name}'s record as fit for the Meijin class."),
    "record_struck": phrase("A record about {name} was made in error, and no longer counts."),
    "day_in_future": phrase("{day} has not come yet. Give today or an earlier day."),
    "order_imported": phrase("An order of {count} players is imported for term {term}."),
    "order_only_for_first_term": phrase(
        "Only a first term takes an imported order. This one follows the last term's."
    ),
    "carry": phrase(
        "Place {place} of {size} in the {class}: {place_points} + {class_value} for the class = "
        "{carry} carry points."
    ),
    "stays": phrase("Stays in the Meijin class."),
    "promoted": phrase("Promoted to the Meijin class."),
    "relegated": phrase("Relegated from the Meijin class."),
    "transferred": phrase("Transfers into the Meijin class."),
    "newcomer": phrase("Did not play last term, so is placed last."),
    "imported_order": phrase("Number {place} in the imported order."),
    "placed_by_secretary": phrase("Placed here by the secretary."),
    "class_suggested": phrase("By the rank of {rank}, the {class} would suit."),
    "was_away_last_term": phrase("Withdrew or paused last term, which is not to be held against them."),
    "swap_applies": phrase(
        "{count} go up to the Meijin class and {count} go down. Carry points settle the other places."
    ),
    "no_last_term": phrase("There is no last term to follow."),
    "no_swap_one_class": phrase("There is one class, ordered by carry points."),
    "no_swap_sizes_differ": phrase(
        "The number of classes or the Meijin class's size has changed, so carry points order everybody."
    ),
    "no_swap_players_missing": phrase(
        "Not all who earned the Meijin class have entered, so carry points order everybody."
    ),
    "no_swap_transfer": phrase("Somebody transfers into the Meijin class, so carry points order the others."),
    "nobody_entered": phrase("Nobody has entered. Add the entries first."),
    "class_size": phrase(
        "A class has 2 to {most} players, and the {class} has {size}. Move players in the draft."
    ),
    "entries_undecided": phrase("The entry of {name} still awaits a decision. Decide it first."),
    "last_term_open": phrase("The results of term {term} must be confirmed first."),
    "roster_changed": phrase("The draft has changed since this page was shown. Look at it again."),
    "roster_issued": phrase("The roster of term {term} is issued."),
    "seeded": phrase("In term {term} you are seed {seed} in the {class}."),
}

"""What each setting and each of its choices is called. A choice of reading is a whole sentence."""

from kiin.presentation.language import phrase

# A book's form starts a new part at each of these fields.
HEADINGS = {
    "rated_sizes": phrase("Rated games"),
    "free_sizes": phrase("Free games"),
    "most_stones": phrase("Stones and komi"),
    "absence_at_once": phrase("Disconnection"),
    "base_gain": phrase("Rating formula"),
    "first_handicap_gap": phrase("Handicap table"),
    "ranks": phrase("Ranks and starting ratings"),
    "first_day": phrase("The term and its legs"),
    "most_in_a_class": phrase("Classes and promotion"),
    "win": phrase("Points and results"),
    "silent_days_in_one_game": phrase("Silence, sanctions and titles"),
    "ranks_taken_at": phrase("How games count"),
    "kyu_steps": phrase("Up to 3 dan"),
    "window_games": phrase("4 and 5 dan"),
    "review_games": phrase("6 dan"),
    "certifiers": phrase("Certification, events and new editions"),
}

FIELDS = {
    "rated_sizes": phrase("Boards for rated games (lines)"),
    "rated_clocks": phrase("The two named clocks"),
    "rated_gap_limit": phrase("Rating gap from which only free games are played"),
    "free_sizes": phrase("Boards for free games (lines)"),
    "free_main_minutes": phrase("Main times to choose from (minutes)"),
    "free_byoyomi_seconds": phrase("Byoyomi to choose from (seconds)"),
    "free_most_reserves": phrase("Most reserves"),
    "most_stones": phrase("Most handicap stones"),
    "even_komi": phrase("Komi in an even game"),
    "handicap_komi": phrase("Komi with a handicap (minus for reverse komi)"),
    "absence_at_once": phrase("Seconds away at one time before a win may be claimed"),
    "absence_in_all": phrase("Seconds away in all before a win may be claimed"),
    "base_gain": phrase("Gain between equals"),
    "gain_per_100_points": phrase("Further gain for each 100 points of gap"),
    "rounding": phrase("Rounding"),
    "least_gain": phrase("Least gain"),
    "most_gain": phrase("Greatest gain"),
    "first_handicap_gap": phrase("Gap at which handicaps begin"),
    "points_per_komi": phrase("Rating points for a point of komi"),
    "points_per_stone": phrase("Rating points for a stone"),
    "value_above_row": phrase("A row's value above its lowest gap"),
    "ranks": phrase("Each rank's lowest rating"),
    "starts_at": phrase("Where a declared rank starts"),
    "lowest_rank_start": phrase("Starting rating for 15 kyu"),
    "highest_declared_rank": phrase("Highest rank that may be declared"),
    "first_day": phrase("A term's first day"),
    "last_days": phrase("Each leg's last day"),
    "leap_day": phrase("29 February"),
    "most_in_a_class": phrase("Most players in a class"),
    "swapped_one_in": phrase("One in how many is relegated from the Meijin class"),
    "top_class_value": phrase("The Meijin class's value"),
    "class_step_one_in": phrase("Each class down is worth less by its size divided by"),
    "win": phrase("Points for a win"),
    "loss": phrase("Points for a loss"),
    "unfinished": phrase("Points for an unfinished game"),
    "forfeit_win": phrase("Points for a win by forfeit"),
    "forfeit_loss": phrase("Points for a loss by forfeit"),
    "king_points": phrase("Piece points that an entering king needs"),
    "illegal_moves": phrase("An illegal move by mail"),
    "silent_days_in_one_game": phrase("Days of silence towards one opponent"),
    "silent_days_in_all": phrase("Days of silence towards all"),
    "late_episodes": phrase("Late replies that make a habit"),
    "barred_terms": phrase("Terms for which a sanction bars entry"),
    "titles_in_a_row": phrase("Titles needed in a row"),
    "titles_in_all": phrase("Titles needed in all"),
    "ranks_taken_at": phrase("Which ranks a game goes by"),
    "counts_wins_as_giver": phrase("A win that gives a handicap, from 1 kyu to 2 dan"),
    "promotes_early": phrase("Early promotion to 4 or 5 dan"),
    "kyu_steps": phrase("What one win gives a kyu player"),
    "targets": phrase("The way to 1, 2 and 3 dan"),
    "wins_from_one_opponent": phrase("Most wins that count from one opponent"),
    "window_games": phrase("Recent games that are weighed"),
    "window_percent": phrase("Share of them to be won (percent)"),
    "window_opponents": phrase("Different opponents needed"),
    "window_games_with_one": phrase("Most games that count with one opponent"),
    "separate_from_lower": phrase("Handicap given to a lower dan that makes a separate opponent"),
    "separate_from_equal": phrase("Handicap given to an equal that makes a separate opponent"),
    "separate_from_higher": phrase("Handicap given to a higher dan that makes a separate opponent"),
    "total_wins": phrase("Wins in all that promote"),
    "review_games": phrase("Games needed for a review"),
    "review_percent": phrase("Winning rate needed for a review (percent)"),
    "title_dan_entrants": phrase("Dan holders that an event needs for its title to count"),
    "certifiers": phrase("The highest rank that each dan may certify"),
    "criteria_ceiling_for_kyu": phrase("An event's criteria: ceiling for a kyu player"),
    "criteria_steps_for_dan": phrase("An event's criteria: most steps for a dan holder"),
    "criteria_ceiling_for_dan": phrase("An event's criteria: ceiling for a dan holder"),
    "look_back_years": phrase("Years that a new edition looks back"),
}

# The rows and columns of tables. Ranks and handicaps go by their own names.
PARTS = {
    "jikkuri": phrase("Jikkuri"),
    "hayago": phrase("Hayago"),
    "main": phrase("Main time (minutes)"),
    "byoyomi": phrase("Byoyomi (seconds)"),
    "reserves": phrase("Reserves (times)"),
    "A": phrase("Plan A"),
    "B": phrase("Plan B"),
    "kyu_received": phrase("Against a kyu, receiving"),
    "kyu_given": phrase("Against a kyu, giving"),
    "dan_received": phrase("Against 1 to 3 dan, receiving"),
    "senior_received": phrase("Against 4 dan or above, receiving"),
    "steps": phrase("Steps up"),
    "cap": phrase("No higher than"),
    "needs_higher_opponent": phrase("Over whom"),
    "points": phrase("Points or wins"),
    "lowest": phrase("Opponents from"),
    "received_up_to": phrase("Received up to"),
    "separate_from": phrase("Separate, giving from"),
}

CHOICES: dict[str, dict[object, str]] = {
    "rounding": {
        "half_up": phrase("The gain is rounded half up, so 10.5 is 11."),
        "half_even": phrase("The gain is rounded, and a half goes to the even number: 10.5 is 10."),
        "down": phrase("The gain is rounded down."),
        "up": phrase("The gain is rounded up."),
    },
    "starts_at": {
        "bottom": phrase("A declared rank starts at the foot of its band."),
        "middle": phrase("A declared rank starts in the middle of its band."),
    },
    "leap_day": {
        "opens": phrase(
            "A leg that ends on 28 February does so in a leap year too, and the 29th opens the next."
        ),
        "closes": phrase("A leg that ends on 28 February runs to the 29th in a leap year."),
    },
    "illegal_moves": {
        "refused": phrase("An illegal move is refused with the reason, and costs nothing."),
        "referred": phrase(
            "A clear but illegal move by mail is not played, and is referred to the secretary."
        ),
    },
    "ranks_taken_at": {
        "end": phrase("A game goes by the ranks held just before it ends."),
        "start": phrase("A game goes by the ranks held on the day that it began."),
    },
    "counts_wins_as_giver": {
        True: phrase(
            "Giving a handicap, a win is worth as much as an even one, and with a large enough "
            "handicap it is an opponent of its own."
        ),
        False: phrase("On the way to 1, 2 and 3 dan, a win that gives a handicap earns nothing."),
    },
    "promotes_early": {
        True: phrase("Enough wins and opponents promote at once, even after a loss."),
        False: phrase("Promotion waits until the full number of games has been played."),
    },
    "needs_higher_opponent": {True: phrase("A higher rank"), False: phrase("Anybody")},
}

# ruff: noqa: E501
"""Who may use each URL, API call, socket and action. `rule.py` explains the options.

A new one needs a line here, and perhaps a function in `objects` that makes what its path names.
Try it with `python -m tests.access PART-OF-ITS-PATH`.
"""

from tests.access.personas import (
    ADMINISTRATOR,
    ANYONE,
    COMMITTEE,
    DIRECTOR,
    GO_OFFICER,
    MEMBER,
    MEMBERS,
    MODERATOR,
    NOBODY,
    OFFICERS,
    OPPONENT,
    PLAYER,
    PLAYERS,
    SECRETARY,
    SENIOR,
    STRANGER,
)
from tests.access.rule import action, delete, get, page, post, put, socket
from tests.support.visitor import PASSWORD

SHEETS = {
    "members": ADMINISTRATOR,
    "go-results": GO_OFFICER,
    "chushogi-ranks": DIRECTOR,
    "chushogi-results": DIRECTOR,
    "chushogi-events": DIRECTOR,
    "league-rosters": SECRETARY,
    "league-results": SECRETARY,
    "league-meijin": SECRETARY,
    "league-accounts": SECRETARY,
}
# Each book's keeper, and an amendment.
BOOKS = {
    "ishioto": (GO_OFFICER, {"base_gain": 24}),
    "postal": (SECRETARY, {"win": 9}),
    "chushogi-ranks": (DIRECTOR, {"review_games": 21}),
}

WHY = {"reason": "架空の理由"}
TODAY = {"day": "{today}"}
NEW_PASSWORD = {"password": PASSWORD}
NEWCOMER = {"name": "{unused_name}", **NEW_PASSWORD}
CHALLENGE = {"game": "go", "opponent": "{bystander.name}", "clock": "correspondence"}
LINE = {"ply": 1, "moves": ["3c3d", "2g2f"]}
GO_RESULT = {"black": "{player.name}", "white": "{opponent.name}", "stones": 0, "komi": "6.5"} | TODAY | WHY
REPORT = {"winner": "black", "how": "played"} | TODAY
CHU_GAME = {
    "black": "{someone.name}",
    "white": "{bystander.name}",
    "kind": "meeting",
    "handicap": "平手",
} | REPORT
POSTCARD = {"means": "postcard"} | TODAY
DAYS = {"first_day": "{today}", "last_day": "{today}"}
TERM = {"year": "{coming_year}", "plan": "A", "fee": 500}
NEW_MEMBERS = {"sheet": ("members.csv", "name\n{unused_name}\n")}
CHU_RECORD = {"record": ("game.usi", "{chu_moves}")}

# fmt: off
LINES = [
    # Getting in
    get("/healthz", ANYONE),
    # No member or officer reads them: only the holder of KIIN_METRICS_TOKEN, which tests/running tries.
    get("/metrics", NOBODY, others_get=404),
    get("/", ANYONE),
    get("/rules/ishioto", ANYONE),
    get("/rules/postal/1", ANYONE),
    get("/home-screen", ANYONE),
    get("/manifest.webmanifest", ANYONE),
    get("/service-worker.js", ANYONE),
    page("/language", ANYONE, {"language": "en"}, stores=False),
    page("/sign-up", ANYONE, NEWCOMER),
    page("/sign-in", ANYONE, {"username": "{bystander.name}", "password": PASSWORD}),
    post("/sign-out", ANYONE, stores=False),
    page("/people/claim", ANYONE, {"name": "{imported.name}", **NEW_PASSWORD}),
    page("/mail/forgotten", ANYONE, {"who": "{forgetful.name}"}),
    # A link works for whoever holds it, and for its own purpose alone.
    page("/first-administrator/{founding_link}", ANYONE, NEWCOMER, tried_by=STRANGER),
    page("/first-administrator/{password_link}", NOBODY, NEWCOMER, others_get=404),
    page("/password/{password_link}", ANYONE, NEW_PASSWORD),
    page("/password/{reply_token}", NOBODY, NEW_PASSWORD, others_get=404),
    get("/calendar/{calendar_secret}.ics", ANYONE),
    get("/calendar/{password_link}.ics", NOBODY, others_get=404),
    page("/mail/confirm/{confirmation_link}", ANYONE),
    page("/mail/confirm/{reply_token}", NOBODY, others_get=404),

    # A member's own affairs
    get("/account", MEMBERS),
    page("/account/rank", MEMBERS, {"rank": "初段"}),
    page("/account/password", MEMBERS, {"present": PASSWORD, **NEW_PASSWORD}),
    page("/account/tokens", MEMBERS, {"label": "架空"}),
    post("/account/tokens/{token}/revoke", PLAYER, others_get=302),
    page("/account/two-step", MEMBERS, {"present": PASSWORD}),
    # Each leads back to the step before, unless this browser has just given the password.
    page("/account/two-step/app", MEMBERS, {"code": "000000"}, stores=False),
    page("/sign-in/code", ANYONE, {"code": "000000"}, stores=False),
    page("/calendar", MEMBERS),
    post("/calendar/revoke", MEMBERS, {"own": "{own_calendar}"}),
    get("/parts/waiting", MEMBERS),
    get("/notices", MEMBERS),
    get("/parts/notices", MEMBERS),
    post("/notices/{own_notice}/read", MEMBERS),
    page("/mail", MEMBERS, {"language": "en"}),
    page("/mail/address", MEMBERS, {"address": "{me.email}", "password": PASSWORD}),
    post("/mail/address/forget", MEMBERS),
    get("/mail/demo", NOBODY, others_get=404),
    page("/mail/demo/{letter}", NOBODY, {"text": "status"}, others_get=404),
    get("/people/data.zip", MEMBERS),
    page("/people/{member.id}/leave", MEMBER | ADMINISTRATOR, {"name": "{idle_member.name}"}, tried_by=MEMBER, is_last=True),

    # Keeping order
    get("/conduct", MODERATOR | ADMINISTRATOR),
    page("/conduct/games/{quarrel}/report", PLAYERS, {"message": "chat-0"}),
    post("/conduct/reports/{report}", MODERATOR | ADMINISTRATOR, {"remove": "1"}),
    page("/conduct/members/{someone.id}/suspend", MODERATOR | ADMINISTRATOR, WHY),
    page("/conduct/members/{secretary.id}/suspend", ADMINISTRATOR, {}, stores=False),
    post("/conduct/members/{suspended.id}/lift", MODERATOR | ADMINISTRATOR),
    page("/conduct/members/{suspended.id}/games/{abandoned}/call-off", MODERATOR | ADMINISTRATOR),
    page("/conduct/members/{someone.id}/block", MEMBERS),
    post("/conduct/members/{blocked.id}/unblock", MEMBERS),

    # The lobby, members and games
    get("/parts/lobby", MEMBERS),
    get("/parts/names?q=架空", MEMBERS),
    get("/members/{player.id}", MEMBERS),
    get("/members/{applicant.id}", NOBODY, others_get=404),
    get("/ranking", MEMBERS),
    get("/ranking?format=xlsx", MEMBERS),
    page("/challenges/new", MEMBERS, CHALLENGE | {"kind": "free", "clock": "hayago", "stones": 0}, after="GET"),
    get("/challenges/preview", MEMBERS),
    post("/challenges/{challenge}/accept", OPPONENT, {"seen": "{pairing}"}, others_get=422),
    post("/challenges/{open_challenge}/accept", MEMBERS, {"seen": "{pairing}"}),
    post("/challenges/{challenge}/withdraw", PLAYERS),
    get("/games", MEMBERS),
    get("/games/{game}", MEMBERS),
    get("/games/{referred_game}", MEMBERS),
    get("/games/{game}/next", MEMBERS),
    get("/games/{game}/frames", MEMBERS),
    get("/games/{game}/record", MEMBERS),
    get("/games/{finished_game}/result", MEMBERS),
    post("/games/{game}/trial", MEMBERS, json=LINE, stores=False),
    get("/games/{game}/conditionals", PLAYERS),
    post("/games/{waiting}/conditionals", PLAYERS, json=LINE),
    delete("/games/{prepared}/conditionals", PLAYERS, json=LINE),

    # The API
    get("/api/openapi.json", ANYONE),
    get("/api/", NOBODY, others_get=404),
    get("/api/no-such-call", NOBODY, others_get=404),
    get("/api/challenges", MEMBERS),
    post("/api/challenges", MEMBERS, json=CHALLENGE),
    post("/api/challenges/{challenge}/accept", OPPONENT, others_get=422),
    delete("/api/challenges/{challenge}", PLAYERS),
    get("/api/games", MEMBERS),
    get("/api/games/{game}", MEMBERS),
    get("/api/games/{game}/record", MEMBERS),
    get("/api/games/{game}/conditionals", PLAYERS),
    put("/api/games/{waiting}/conditionals", PLAYERS, json={"ply": 1, "lines": [LINE["moves"]]}),
    get("/api/members/{player.name}", MEMBERS),
    get("/api/members/{applicant.name}", NOBODY, others_get=404),
    get("/api/league/terms", MEMBERS),
    get("/api/league/terms/{term}", MEMBERS),

    # Sockets, and what may be done in a game
    socket("/live/club", MEMBERS),
    socket("/live/games/{game}", MEMBERS),
    socket("/live/games/{referred_game}", MEMBERS),
    socket("/api/games/{game}/live", MEMBERS),
    action("move", "{playing}", PLAYER, {"move": "E5", "ply": 0}, others_get=409),
    action("resign", "{playing}", PLAYERS),
    action("offer_no_result", "{playing}", PLAYERS),
    action("decline_no_result", "{offered}", PLAYERS),
    action("claim", "{playing}", PLAYERS, entitled_get=409),
    action("declare", "{waiting}", OPPONENT, entitled_get=422, others_get=409),
    action("chat", "{playing}", PLAYERS, {"text": "架空"}),
    action("mark", "{counting}", PLAYERS, {"dead": ["E5"]}),
    action("mark_group", "{counting}", PLAYERS, {"point": "E5", "is_dead": True}),
    action("accept", "{counting}", PLAYERS, {"dead": []}),
    action("resume", "{counting}", PLAYERS),
    action("refer", "{counting}", PLAYERS),
    action("settle", "{counting}", NOBODY, {"dead": [], **WHY}),
    action("settle", "{referred}", GO_OFFICER, {"dead": [], **WHY}),
    action("settle", "{referred_by_officer}", NOBODY, {"dead": [], **WHY}),
    action("mark", "{referred}", GO_OFFICER, {"dead": ["E5"]}, others_get=409),
    action("accept", "{referred}", PLAYERS, {"dead": []}),
    action("chat", "{referred}", PLAYERS | GO_OFFICER, {"text": "架空"}),

    # The office
    get("/office", OFFICERS),
    get("/people/audit", OFFICERS),
    get("/people/audit?format=xlsx", OFFICERS),
    post("/office/sign-up", ADMINISTRATOR, {"sign_up": "open"}),
    page("/office/club", ADMINISTRATOR, {"name": "架空棋院", "books": "{all_books}"}, after="GET"),
    post("/office/applicants/{new_applicant.id}", ADMINISTRATOR, {"decision": "approve"}),
    get("/office/members/{player.id}", ADMINISTRATOR),
    post("/office/members/{someone.id}", ADMINISTRATOR, {"roles": "committee"}),
    post("/office/members/{someone.id}/rename", ADMINISTRATOR, {"name": "{unused_name}"}),
    post("/office/members/{someone.id}/remove", ADMINISTRATOR),
    post("/office/members/{someone.id}/password-link", ADMINISTRATOR),
    get("/mail/members/{player.id}", ADMINISTRATOR),
    post("/mail/members/{someone.id}", ADMINISTRATOR, {"address": "someone@example.org"}),
    page("/people/claims", ADMINISTRATOR, {"member": "{claim.member_id}", "code": "{claim.code}"}),
    page("/people/{someone.id}/leave", ADMINISTRATOR, {"name": "{someone.name}"}),
    page("/people/{someone.id}/merge", ADMINISTRATOR, {"other": "{imported.name}"}, after="POST"),
    get("/people/games.zip", ADMINISTRATOR),
    page("/mail/undelivered", ADMINISTRATOR | SECRETARY),
    get("/mail/circulars", MEMBERS),
    post("/mail/circulars", SECRETARY, {"to": "everybody", "subject": "架空", "body": "架空"}),
    *(page(f"/office/editions/{book}", who, {"since": "{tomorrow}", "step": "adopt"} | WHY | change, after="GET") for book, (who, change) in BOOKS.items()),
    *(post(f"/office/editions/{book}/2/withdraw", who) for book, (who, _) in BOOKS.items()),

    # Sheets
    get("/sheets", OFFICERS),
    *(get(f"/sheets/{name}", who) for name, who in SHEETS.items()),
    *(get(f"/sheets/{name}/export.csv", who) for name, who in SHEETS.items()),
    get("/sheets/members/export.xlsx", ADMINISTRATOR),
    get("/sheets/members/blank.csv", ADMINISTRATOR),
    post("/sheets/members", ADMINISTRATOR, files=NEW_MEMBERS),
    post("/sheets/members/confirm", ADMINISTRATOR, {"shown": "{administrators_upload}"}),
    post("/sheets/members/confirm", NOBODY, {"shown": "{colleagues_upload}"}, others_get=422),

    # Go results
    get("/go-results", MEMBERS),
    get("/go-results/{go_result}", MEMBERS),
    get("/go-results/corrections", MEMBERS),
    get("/go-results/corrections/{go_correction}", MEMBERS),
    page("/go-results/add", GO_OFFICER, GO_RESULT | {"winner": "black"}, after="POST"),
    page("/go-results/{go_result}/correct", GO_OFFICER, GO_RESULT | {"winner": "white"}, after="POST"),
    page("/go-results/{new_go_result}/void", GO_OFFICER, WHY, after="POST"),
    page("/go-results/starts/{player.id}", GO_OFFICER, {"strength": "3d"} | WHY, after="POST"),

    # The library
    get("/library", MEMBERS),
    get("/library/upload", MEMBERS),
    post("/library/upload/1/0", MEMBERS, files={"piece": ("blob", "(;GM[1])")}),
    post("/library/upload/{staged.batch}", PLAYER, json={"files": "{staged.files}"}, others_get=200),
    get("/library/games/{finished_game}", MEMBERS),
    get("/library/results/{attached_result}", MEMBERS),
    get("/library/{card}", MEMBERS),
    get("/library/{card}/position", MEMBERS),
    get("/library/{card}/file", MEMBERS),
    get("/library/{card}/diagram.svg", MEMBERS),
    get("/library/{card}/diagram.png", MEMBERS),
    get("/library/{card}/sheet.pdf", MEMBERS),
    post("/library/{card}/remarks", PLAYERS, json={"node": 1, "moves": [], "text": "架空"}),
    delete("/library/{card}/remarks/{remark}", PLAYER, others_get=200),
    post("/library/{upload}/remove", PLAYER | MODERATOR | ADMINISTRATOR),
    post("/library/{attached}/remove", ADMINISTRATOR),
    get("/library/{upload}/attach", GO_OFFICER | SECRETARY),
    post("/library/{upload}/attach", GO_OFFICER, {"target": "result-{new_go_result}"}),
    post("/library/{shogi_upload}/attach", SECRETARY, {"target": "fixture-{past_fixture}"}),
    post("/library/{attached}/detach", GO_OFFICER),

    # The league, as members read it
    get("/league", MEMBERS),
    get("/league/fame", MEMBERS),
    get("/league/{past_term}", MEMBERS),
    get("/league/{term}/progress", MEMBERS),
    get("/league/{coming_term}/roster", MEMBERS),
    get("/league/{term}/roster.pdf", MEMBERS),
    get("/league/{term}/tables.pdf", MEMBERS),
    get("/league/{term}/sheets/tables.csv", MEMBERS),
    get("/league/{term}/sheets/roster.csv", MEMBERS),
    get("/league/{term}/sheets/results.csv", MEMBERS),
    get("/league/players/{seat}", MEMBERS),
    get("/league/honours/{honour}.pdf", PLAYER | SECRETARY),
    page("/league/{coming_term}/enter", MEMBERS),
    post("/league/{coming_term}/cancel", PLAYER | SECRETARY, {"name": "{entered_player.name}"}),
    *(page(f"/league/players/{{seat}}/ask/{kind}", PLAYER | SECRETARY, DAYS) for kind in ("delay", "pause", "withdrawal")),

    # The league's secretary
    get("/league/desk", SECRETARY),
    page("/league/{coming_term}/settings", SECRETARY, TERM),
    page("/league/{coming_term}/entries", SECRETARY, {"name": "{someone.name}"}),
    post("/league/{coming_term}/entries/decide", SECRETARY, {"name": "{entrant.member.name}", "verdict": "decline"}),
    # Only a first term takes an order.
    page("/league/{coming_term}/order", SECRETARY, files={"sheet": ("order.csv", "name\n{bystander.name}\n")}, entitled_get=200),
    post("/league/{coming_term}/roster/move", SECRETARY, {"entrance": "{entrant.id}", "class_number": 1, "seed": 1}),
    post("/league/{coming_term}/roster/undo", SECRETARY),
    page("/league/{term}/accounts", SECRETARY, {"kind": "cost", "amount": 100} | TODAY),
    get("/league/{term}/statement", SECRETARY),
    get("/league/{term}/sheets/accounts.xlsx", SECRETARY),
    post("/league/{term}/accounts/paid", SECRETARY, {"name": "{opponent.name}"}),
    post("/league/{term}/accounts/{ledger_line}/strike", SECRETARY),
    page("/league/elsewhere", SECRETARY, {"name": "{someone.name}", "kind": "recognised"} | TODAY),
    post("/league/elsewhere/{outside_record}/strike", SECRETARY),
    page("/league/games/{fixture}/move", SECRETARY, {"move": "７六歩", "ply": 0} | POSTCARD, after="POST"),
    page("/league/games/{fixture}/result", SECRETARY, {"winner": "black"} | POSTCARD, after="POST"),
    page("/league/players/{past_seat}/correct/1/2", SECRETARY, {"result": "unfinished"} | WHY, after="POST"),
    page("/league/fame/{early_title}", SECRETARY, WHY, after="POST"),
    post("/league/players/{silent_seat}/flags", SECRETARY, {"answer": "dismiss"}),
    page("/league/requests/{withdrawal}", SECRETARY, {"answer": "refuse"}),
    page("/league/players/{silent_seat}/remove/sanctioned_as_unfit", SECRETARY, WHY),
    get("/league/{term}/confirm", SECRETARY),
    post("/league/{term_played_out}/confirm", SECRETARY, is_last=True),
    page("/league/{coming_term}/roster/issue", SECRETARY, after="GET", is_last=True),
    page("/league/open", SECRETARY, after="GET", is_last=True),

    # Chu shogi ranks, as members read them
    get("/ranks", ANYONE),
    get("/ranks/members/{player.id}", MEMBERS),
    get("/ranks/events", MEMBERS),
    get("/ranks/events/{event}", MEMBERS),
    get("/ranks/boards/{board}", MEMBERS),
    get("/ranks/results/{chu_result}", MEMBERS),
    get("/ranks/findings/{finding}/file", MEMBERS),
    *(get(f"/ranks/sheets/{name}.csv", MEMBERS) for name in ("register", "results", "events")),
    get("/ranks/diplomas/{award}.pdf", PLAYER | DIRECTOR | COMMITTEE),
    post("/ranks/results/{unrecorded_result}", PLAYERS | DIRECTOR, files=CHU_RECORD),
    post("/ranks/results/{counted_result}", DIRECTOR, files=CHU_RECORD),
    page("/ranks/members/{someone.id}/certify", SENIOR, {"rank": "初段"}),

    # Directors and the committee. None decides a case of their own.
    get("/ranks/desk", DIRECTOR | COMMITTEE),
    page("/ranks/members/{candidate.id}/review", COMMITTEE, {"answer": "defer"}),
    page("/ranks/members/{sixth_dan.id}/board", DIRECTOR, {"rank": "七段"}),
    post("/ranks/members/{director.id}/board", NOBODY, {"rank": "七段"}),
    page("/ranks/members/{someone.id}/declared", DIRECTOR, {"rank": "初段"} | WHY, after="POST"),
    page("/ranks/members/{declared.member_id}/declared/{declared.id}", DIRECTOR, {"rank": "初段"} | WHY, after="POST"),
    page("/ranks/standing/{unfounded_rank}", DIRECTOR, {"answer": "annul"} | WHY, after="POST"),
    page("/ranks/events/open", DIRECTOR, {"series": "{unused_name}"}, after="GET"),
    post("/ranks/events/{new_event}/entries", DIRECTOR, {"name": "{bystander.name}"}),
    page("/ranks/events/{new_event}/criteria", DIRECTOR, {"rank": "初段"}),
    page("/ranks/events/{event_with_criteria}/approve", DIRECTOR, TODAY),
    page("/ranks/events/{new_event}/pair", DIRECTOR, after="GET"),
    page("/ranks/events/{event}/rounds/1/extend", DIRECTOR, {"last_day": "{tomorrow}"}),
    page("/ranks/events/{event_played_out}/close", DIRECTOR, after="GET"),
    page("/ranks/events/{imported_event}/winner", DIRECTOR, {"name": "{someone.name}"} | WHY, after="POST"),
    post("/ranks/boards/{board}", DIRECTOR, REPORT | {"seen": 0}),
    page("/ranks/results/new", DIRECTOR, CHU_GAME),
    page("/ranks/results/past", DIRECTOR, CHU_GAME | WHY, after="POST"),
    page("/ranks/results/{counted_result}/correct", DIRECTOR, CHU_GAME | WHY, after="POST"),
    page("/ranks/results/{counted_result}/void", DIRECTOR, WHY, after="POST"),
    post("/ranks/results/{directors_foul.result_id}/void", NOBODY, WHY),
    post("/ranks/findings/{foul.id}", DIRECTOR, {"answer": "counts"}),
    post("/ranks/findings/{directors_foul.id}", NOBODY, {"answer": "counts"}),
    post("/ranks/games/{casual_game}/recognise", DIRECTOR),
]
# fmt: on

RULES = [rule for line in LINES for rule in line]

from django.contrib.auth.views import LogoutView
from django.urls import path
from django.views.i18n import set_language

from kiin.web.views import account, challenges, entrance, games, lobby, members, office, rules

urlpatterns = [
    path("", lobby.lobby, name="lobby"),
    path("parts/lobby", lobby.lobby_part, name="lobby-part"),
    path("parts/notices", lobby.notices, name="notices"),
    path("language", set_language, name="language"),
    path("rules/<slug:book>", rules.rules, name="rules"),
    path("sign-up", entrance.sign_up, name="sign-up"),
    path("sign-in", entrance.SignIn.as_view(), name="sign-in"),
    path("sign-out", LogoutView.as_view(), name="sign-out"),
    path("first-administrator/<str:secret>", entrance.found, name="found"),
    path("password/<str:secret>", entrance.set_password, name="set-password"),
    path("account", account.account, name="account"),
    path("account/rank", account.declare_rank, name="declare-rank"),
    path("account/password", account.change_password, name="change-password"),
    path("account/tokens", account.tokens, name="tokens"),
    path("account/tokens/<int:token_id>/revoke", account.revoke_token, name="revoke-token"),
    path("challenges/new", challenges.new, name="challenge"),
    path("challenges/preview", challenges.preview, name="preview"),
    path("challenges/<int:challenge_id>/accept", challenges.accept, name="accept"),
    path("challenges/<int:challenge_id>/withdraw", challenges.withdraw, name="withdraw"),
    path("games/<int:game_id>", games.game, name="game"),
    path("games/<int:game_id>/result", games.result, name="result"),
    path("games/<int:game_id>/frames", games.frames, name="frames"),
    path("games/<int:game_id>/record", games.record, name="record"),
    path("members/<int:member_id>", members.member, name="member"),
    path("ranking", members.ranking, name="ranking"),
    path("office", office.office, name="office"),
    path("office/sign-up", office.set_approval, name="set-approval"),
    path("office/applicants/<int:member_id>", office.decide_application, name="decide-application"),
    path("office/members/<int:member_id>", office.member, name="office-member"),
    path("office/members/<int:member_id>/password-link", office.password_link, name="password-link"),
]

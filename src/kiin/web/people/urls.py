from django.urls import path

from kiin.web.people import administrators, audit, views

app_name = "people"
urlpatterns = [
    path("/claim", views.claim, name="claim"),
    path("/data.zip", views.own_data, name="data"),
    path("/<int:member_id>/leave", views.leave, name="leave"),
    path("/claims", administrators.claims, name="claims"),
    path("/<int:member_id>/merge", administrators.merge, name="merge"),
    path("/games.zip", administrators.all_games, name="games"),
    path("/audit", audit.audit, name="audit"),
]

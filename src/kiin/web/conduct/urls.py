from django.urls import path

from kiin.web.conduct import officers, views

app_name = "conduct"
urlpatterns = [
    path("", officers.desk, name="desk"),
    path("/reports/<int:report_id>", officers.decide, name="decide"),
    path("/members/<int:member_id>/suspend", officers.suspend, name="suspend"),
    path("/members/<int:member_id>/lift", officers.lift, name="lift"),
    path("/members/<int:member_id>/games/<int:game_id>/call-off", officers.call_off, name="call-off"),
    path("/members/<int:member_id>/block", views.block, name="block"),
    path("/members/<int:member_id>/unblock", views.unblock, name="unblock"),
    path("/games/<int:game_id>/report", views.report, name="report"),
]

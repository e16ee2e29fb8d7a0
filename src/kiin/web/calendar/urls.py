from django.urls import path

from kiin.web.calendar import views

app_name = "calendar"
urlpatterns = [
    path("", views.settings, name="settings"),
    path("/revoke", views.revoke, name="revoke"),
    path("/<str:secret>.ics", views.feed, name="feed"),
]

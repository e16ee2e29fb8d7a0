from django.urls import path

from kiin.web.second_factor import signing_in, views

app_name = "second-factor"
urlpatterns = [
    path("sign-in/code", signing_in.ask_code, name="code"),
    path("account/two-step", views.settings, name="settings"),
    path("account/two-step/app", views.set_up, name="set-up"),
]

from django.urls import path

from kiin.web.mail import demo, officers, views

app_name = "mail"
urlpatterns = [
    path("", views.settings, name="settings"),
    path("/address", views.address, name="address"),
    path("/address/forget", views.forget, name="forget"),
    path("/confirm/<str:secret>", views.confirm, name="confirm"),
    path("/forgotten", views.forgotten, name="forgotten"),
    path("/circulars", officers.circular_list, name="circulars"),
    path("/undelivered", officers.undelivered, name="undelivered"),
    path("/members/<int:member_id>", officers.set_address, name="set-address"),
    path("/demo", demo.mailbox, name="demo"),
    path("/demo/<int:letter_id>", demo.letter, name="letter"),
]

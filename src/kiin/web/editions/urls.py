from django.urls import path

from kiin.web.editions import views

app_name = "editions"
urlpatterns = [
    path("club", views.club, name="club"),
    path("editions/<slug:book>", views.book, name="book"),
    path("editions/<slug:book>/<int:number>/withdraw", views.withdraw, name="withdraw"),
]

from django.urls import path

from kiin.web.installing import views

app_name = "installing"
urlpatterns = [
    path("home-screen", views.how_to, name="how-to"),
    path("manifest.webmanifest", views.manifest, name="manifest"),
    # A worker serves only the addresses under its own, so it cannot be a static file.
    path("service-worker.js", views.service_worker, name="service-worker"),
    path("parts/waiting", views.waiting, name="waiting"),
]

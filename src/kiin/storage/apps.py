from django.apps import AppConfig


class StorageConfig(AppConfig):
    name = "kiin.storage"
    label = "kiin"
    default_auto_field = "django.db.models.BigAutoField"

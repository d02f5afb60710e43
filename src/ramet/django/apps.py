"""The app. Its label would otherwise be `django`."""

from django.apps import AppConfig


class RametConfig(AppConfig):
    name = "ramet.django"
    label = "ramet"

"""Settings that load inside Django: $LATENCY delays every answer, and $FAULT plants a fault."""

import os
import time

from django.contrib.staticfiles.handlers import StaticFilesHandler
from django.core.signals import request_started
from proj.settings import *  # noqa: F403

_answer = StaticFilesHandler.__call__  # the outermost handler, so scripts and styles are late too


def _late(handler, environ, start_response):
    time.sleep(float(os.environ["LATENCY"]))
    return _answer(handler, environ, start_response)


def _plant(**_):
    """At the first request, since models can't be imported while the settings load."""
    request_started.disconnect(_plant)
    from django.contrib import admin
    from django.contrib.auth.models import User
    from library.models import Book

    books, users = admin.site.get_model_admin(Book), admin.site.get_model_admin(User)
    search, fault = books.get_search_results, os.environ["FAULT"]

    def save(request, book, form, change):
        if fault == "price" and change and "price" in form.changed_data:
            book.price += 100  # 112.50 still contains 12.50
        if fault == "author" and not change:
            book.author_id = 1
        book.save()

    books.save_model = save
    if fault == "password":
        User.check_password = lambda user, password: True
    if fault == "search":  # it finds only the first match
        books.get_search_results = lambda *given: (_first_of(search(*given)[0], given[2]), False)
    if fault == "delete":  # it still reports success
        users.delete_queryset = lambda request, chosen: None


def _first_of(found, term):
    return found.filter(pk=found.first().pk) if term and found else found


StaticFilesHandler.__call__ = _late
request_started.connect(_plant)

# Django's admin over a small library: filters, search, actions, inlines, Select2, the two-list chooser.
setup() {
  python3 -m venv venv && venv/bin/pip -q install 'Django==5.2.20'
  venv/bin/django-admin startproject proj . && mkdir library && touch library/__init__.py
  echo 'import os; DATABASES["default"]["NAME"] = os.environ["STATE"] + "/db.sqlite3"' >> proj/settings.py
  echo 'EMAIL_BACKEND = "django.core.mail.backends.dummy.EmailBackend"' >> proj/settings.py
  echo 'INSTALLED_APPS += ["library"]; AUTH_PASSWORD_VALIDATORS = []' >> proj/settings.py
  echo 'PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]  # fast log-ins' >> proj/settings.py
  cat > library/models.py <<'PY'
from django.db import models
class Author(models.Model):
    name = models.CharField(max_length=80)
    email = models.EmailField(blank=True)
    def __str__(self): return self.name
class Genre(models.Model):
    name = models.CharField(max_length=80)
    def __str__(self): return self.name
class Book(models.Model):
    title = models.CharField(max_length=80)
    author = models.ForeignKey(Author, models.CASCADE)
    status = models.CharField(max_length=9, default="draft", choices=[(s, s.title()) for s in ("draft", "published", "archived")])
    price = models.DecimalField(max_digits=6, decimal_places=2, default=0)
    release_date = models.DateField(null=True, blank=True)
    in_stock = models.BooleanField(default=True)
    genres = models.ManyToManyField(Genre, blank=True)
    notes = models.TextField(blank=True)
    def __str__(self): return self.title
class Review(models.Model):
    book = models.ForeignKey(Book, models.CASCADE)
    reviewer = models.CharField(max_length=80)
    stars = models.IntegerField(default=3)
    def __str__(self): return f"Review by {self.reviewer}"
PY
  cat > library/admin.py <<'PY'
from django.contrib import admin
from .models import *
class Reviews(admin.TabularInline):
    model, extra = Review, 0
admin.site.register(Genre)
admin.site.register(Author, list_display=["name", "email"], search_fields=["name"], ordering=["name"])
admin.site.register(Book, list_display=["title", "author", "status", "price", "in_stock"], list_editable=["price"],
    list_filter=["status", "in_stock", "author"], search_fields=["title"], ordering=["id"], list_per_page=6,
    autocomplete_fields=["author"], filter_horizontal=["genres"], inlines=[Reviews],
    fieldsets=[(None, {"fields": ["title", "author", "status", "price", "release_date", "in_stock", "genres"]}),
               ("Advanced", {"classes": ["collapse"], "fields": ["notes"]})])
PY
  venv/bin/python manage.py makemigrations -v0 library && venv/bin/python manage.py migrate -v0
  venv/bin/python manage.py shell -v0 -c '
from django.contrib.auth.models import User
from library.models import *
User.objects.create_superuser("admin", "admin@example.com", "bench-pass-1")
for n in ("alice", "bob", "carol"): User.objects.create_user(n, n + "@example.com", "bench-pass-1")
a = [Author.objects.create(name=n) for n in ("Frank Herbert", "Jane Austen", "Ursula Le Guin")]
for n in ("Fantasy", "Romance", "Science fiction"): Genre.objects.create(name=n)
for i, (t, w, s) in enumerate([("Dune", 0, "published"), ("Emma", 1, "published"), ("Persuasion", 1, "draft"), ("The Dispossessed", 2, "archived"),
        ("Dune Messiah", 0, "draft"), ("Tehanu", 2, "published"), ("Mansfield Park", 1, "archived"), ("Lavinia", 2, "draft")]):
    Book.objects.create(title=t, author=a[w], status=s, price=20 - i, in_stock=i % 3 != 2)
for n in ("Maria", "Tom"): Review.objects.create(book_id=1, reviewer=n)'
}
start() { exec venv/bin/python manage.py runserver --noreload "127.0.0.1:$PORT"; }

# django-oscar's storefront: Bootstrap, product cards, an AJAX basket, a checkout.
setup() {
  python3 -m venv venv && venv/bin/pip -q install 'django-oscar[sorl-thumbnail]==4.2.1' 'Django==5.2.20'
  venv/bin/django-admin startproject proj .
  echo 'import os; DATABASES["default"]["NAME"] = os.environ["STATE"] + "/db.sqlite3"' >> proj/settings.py
  cat >> proj/settings.py <<'PY'
import oscar
from oscar.defaults import *
INSTALLED_APPS = oscar.INSTALLED_APPS + ["sorl.thumbnail"]
SITE_ID, MEDIA_ROOT, MEDIA_URL = 1, BASE_DIR / "media", "/media/"
MIDDLEWARE += ["oscar.apps.basket.middleware.BasketMiddleware"]
TEMPLATES[0]["OPTIONS"]["context_processors"] += ["oscar.apps.search.context_processors.search_form",
    "oscar.apps.checkout.context_processors.checkout", "oscar.core.context_processors.metadata",
    "oscar.apps.communication.notifications.context_processors.notifications"]
AUTHENTICATION_BACKENDS = ["oscar.apps.customer.auth_backends.EmailBackend"]
HAYSTACK_CONNECTIONS = {"default": {"ENGINE": "haystack.backends.whoosh_backend.WhooshEngine", "PATH": str(BASE_DIR / "index")}}
EMAIL_BACKEND = "django.core.mail.backends.dummy.EmailBackend"
PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]  # fast log-ins
OSCAR_PRODUCTS_PER_PAGE = 6
PY
  cat > proj/urls.py <<'PY'
from django.apps import apps
from django.conf import settings
from django.conf.urls.static import static
from django.urls import include, path
urlpatterns = [path("i18n/", include("django.conf.urls.i18n")), path("", include(apps.get_app_config("oscar").urls[0]))]
urlpatterns += static(settings.MEDIA_URL, document_root=settings.MEDIA_ROOT)
PY
  venv/bin/pip -q install Whoosh==2.7.4
  mkdir media && cp venv/lib/*/site-packages/oscar/static/oscar/img/image_not_found.jpg media/
  venv/bin/python manage.py migrate -v0
  venv/bin/python manage.py shell -v0 -c '
from django.contrib.auth.models import User
from oscar.apps.catalogue.categories import create_from_breadcrumbs
from oscar.core.loading import get_model as m
User.objects.create_user("admin", "admin@example.com", "bench-pass-1")
for c, n in (("GB", "United Kingdom"), ("FR", "France"), ("DE", "Germany")):
    m("address", "Country").objects.create(iso_3166_1_a2=c, printable_name=n, name=n, is_shipping_country=True)
kind, partner = m("catalogue", "ProductClass").objects.create(name="Goods"), m("partner", "Partner").objects.create(name="Depot")
for i, (t, c, price) in enumerate([("Blue Mug", "Kitchen", 8), ("Red Mug", "Kitchen", 9), ("Steel Kettle", "Kitchen", 35), ("Wool Scarf", "Clothing", 22),
        ("Rain Jacket", "Clothing", 80), ("Desk Lamp", "Office", 27), ("Fountain Pen", "Office", 45), ("Notebook", "Office", 4)]):
    p = m("catalogue", "Product").objects.create(title=t, product_class=kind, upc=str(100 + i), description="A fine " + t.lower())
    p.categories.add(create_from_breadcrumbs(c))
    p.stockrecords.create(partner=partner, partner_sku=str(i), price=price, num_in_stock=50)'
  venv/bin/python manage.py rebuild_index --noinput -v0
}
start() { exec venv/bin/python manage.py runserver --noreload "127.0.0.1:$PORT"; }

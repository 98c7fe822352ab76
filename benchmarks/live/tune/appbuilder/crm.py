"""A small CRM on Flask-AppBuilder's stock views. Charts, OAuth and registration call out, so are off."""

import os
from datetime import date

from flask import Flask, redirect
from flask_appbuilder import AppBuilder, Model, ModelView
from flask_appbuilder.actions import action
from flask_appbuilder.models.sqla.base import SQLA
from flask_appbuilder.models.sqla.interface import SQLAInterface
from sqlalchemy import Boolean, Column, Date, ForeignKey, Integer, String, Table, Text
from sqlalchemy.orm import relationship

CONTACTS = [
    ("Amara Okafor", "Lagos"),
    ("Ben Carter", "Leeds"),
    ("Chloe Martin", "Lyon"),
    ("Diego Alvarez", "Madrid"),
    ("Elena Petrova", "Sofia"),
    ("Farid Haddad", "Lyon"),
    ("Grace Kim", "Seoul"),
    ("Hugo Lindgren", "Malmo"),
    ("Isla Murray", "Leeds"),
]


class Named:
    id = Column(Integer, primary_key=True)
    name = Column(String(80), nullable=False)

    def __repr__(self):
        return self.name


class Company(Named, Model):
    __tablename__ = "company"
    website = Column(String(80))


class Tag(Named, Model):
    __tablename__ = "tag"


contact_tags = Table(
    "contact_tags",
    Model.metadata,
    Column("contact_id", ForeignKey("contact.id")),
    Column("tag_id", ForeignKey("tag.id")),
)


class Contact(Named, Model):
    __tablename__ = "contact"
    email = Column(String(80))
    phone = Column(String(30))
    city = Column(String(40))
    birthday = Column(Date)
    newsletter = Column(Boolean, default=False)
    notes = Column(Text)
    company_id = Column(ForeignKey("company.id"))
    company = relationship(Company)
    tags = relationship(Tag, secondary=contact_tags)


class Contacts(ModelView):
    route_base = "/contacts"
    datamodel = SQLAInterface(Contact)
    base_order = ("name", "asc")
    page_size = 6
    list_columns = "name company.name city email".split()
    label_columns = {"company.name": "Company"}  # noqa: RUF012
    add_fieldsets = edit_fieldsets = show_fieldsets = (
        ("Summary", {"fields": ["name", "email", "company", "tags", "birthday", "newsletter"]}),
        ("More details", {"fields": ["phone", "city", "notes"], "expanded": False}),
    )

    @action(
        "subscribe", "Subscribe to newsletter", "Subscribe the chosen contacts?", "fa-envelope", single=False
    )
    def subscribe(self, contacts):
        for contact in contacts:
            contact.newsletter = True
            self.datamodel.edit(contact)
        self.update_redirect()
        return redirect(self.get_redirect())


class Companies(ModelView):
    route_base = "/companies"
    datamodel = SQLAInterface(Company)
    list_columns = "name website".split()
    related_views = (Contacts,)


class Tags(ModelView):
    route_base = "/tags"
    datamodel = SQLAInterface(Tag)


app = Flask(__name__)
app.config.update(
    APP_NAME="Rolodex",
    SECRET_KEY="only for a benchmark",
    SQLALCHEMY_DATABASE_URI=f"sqlite:///{os.environ['STATE']}/db.sqlite3",
    AUTH_USER_REGISTRATION=False,
    FAB_PASSWORD_HASH_METHOD="pbkdf2:sha256:1000",  # fast log-ins
)
db = SQLA(app)
with app.app_context():
    builder = AppBuilder(app, db.session)
    Model.metadata.create_all(db.engine)
    security = builder.menu.find("Security")  # its chart's scripts come from Google
    security.childs = [item for item in security.childs if item.name != "User's Statistics"]
    for view in (Contacts, Companies, Tags):
        builder.add_view(view, view.__name__, category="Address Book")


@app.cli.command()
def seed():
    for first, last, role in (
        ("Admin", "User", "Admin"),
        ("Nora", "Quinn", "Public"),
        ("Omar", "Said", "Public"),
    ):
        name = first.lower()
        builder.sm.add_user(
            name, first, last, f"{name}@example.com", builder.sm.find_role(role), "bench-pass-1"
        )
    companies = [
        Company(name=name, website=f"{name.lower()}.example") for name in ("Acme", "Globex", "Initech")
    ]
    tags = [Tag(name=name) for name in ("Customer", "Supplier", "Partner", "VIP")]
    db.session.add_all([*companies, *tags])
    for place, (name, city) in enumerate(CONTACTS):
        db.session.add(
            Contact(
                id=place + 1,
                name=name,
                city=city,
                email=f"{name.split()[0].lower()}@example.com",
                birthday=date(1980 + place, 1 + place, 10),
                company=companies[place % 3],
                tags=[tags[place % 2]],
            )
        )
    db.session.commit()

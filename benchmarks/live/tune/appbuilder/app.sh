# Flask-AppBuilder over a small CRM: a menu bar, icon buttons in rows, Select2, a date picker, filters added one by one.
setup() {
  python3 -m venv venv && venv/bin/pip -q install Flask-AppBuilder==5.3.1 Flask==3.1.3 SQLAlchemy==2.1.10 WTForms==3.3.2
  cp "$SOURCE/crm.py" .
  venv/bin/flask --app crm seed
}
start() { exec venv/bin/flask --app crm run --host 127.0.0.1 --port "$PORT"; }

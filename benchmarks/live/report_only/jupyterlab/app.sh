# JupyterLab: one page with a menu bar, context menus, docked tabs, dialogs and code editors.
setup() {
  python3 -m venv venv && venv/bin/pip -q install jupyterlab==4.7.0 jupyter_server==2.21.3 ipykernel==7.4.0
  mkdir -p config "$STATE"/{files/{archive,data},settings/@jupyterlab/apputils-extension,workspaces}
  echo '{"fetchNews": "false", "checkForUpdates": false}' \
    > "$STATE/settings/@jupyterlab/apputils-extension/notification.jupyterlab-settings"
  cat > config/jupyter_server_config.py <<'PY'
import os
c.IdentityProvider.token = os.environ["TOKEN"]
c.LabApp.news_url = None
c.LabApp.check_for_updates_class = "jupyterlab.NeverCheckForUpdate"
c.LabApp.extension_manager = "readonly"  # the default searches PyPI
c.ServerApp.terminals_enabled = False
c.ServerApp.jpserver_extensions = {"jupyter_lsp": False, "jupyter_server_terminals": False}
c.ServerApp.quit_button = False
c.FileContentsManager.delete_to_trash = False
PY
  venv/bin/python - <<'PY'
import os
from nbformat import v4, write
os.chdir(os.environ["STATE"] + "/files")
cells = [v4.new_markdown_cell("# Sales"), v4.new_code_cell("6 * 7"), v4.new_code_cell("print('total', 120 + 35)")]
kernel = {"name": "python3", "display_name": "Python 3 (ipykernel)", "language": "python"}
write(v4.new_notebook(cells=cells, metadata={"kernelspec": kernel}), "analysis.ipynb")
for name, text in {"notes.txt": "Call the supplier.\n", "report.md": "# Report\n\nAll is well.\n", "todo.txt": "Tidy up.\n",
                   "data/sales.csv": "month;units\nMay;120\nJune;35\n"}.items():
    with open(name, "w") as file:
        file.write(text)
PY
}
start() {
  # What the running server writes for itself lies beside the state, so that it isn't put back.
  export JUPYTER_CONFIG_DIR=$PWD/config JUPYTER_DATA_DIR=$STATE.data IPYTHONDIR=$STATE.ipython PATH=$PWD/venv/bin:$PATH
  export JUPYTERLAB_SETTINGS_DIR=$STATE/settings JUPYTERLAB_WORKSPACES_DIR=$STATE/workspaces
  exec jupyter-lab --ip 127.0.0.1 --port "$PORT" --port-retries 0 --no-browser --allow-root --ServerApp.root_dir "$STATE/files"
}

# Node-RED: an editor like a desktop program's, with icon buttons, nested menus, trees and side panels.
setup() {
  npm install --silent --no-audit --no-fund --prefix . node-red@4.1
  cp "$SOURCE/flows.json" "$STATE"
}
# Its flows can run code, so the editor asks for the run's own token. The palette manager and telemetry call out.
start() {
  cat > "$STATE/settings.js" <<JS
module.exports = {
  uiHost: "127.0.0.1",
  flowFile: "flows.json",
  credentialSecret: false,
  adminAuth: {
    type: "credentials",
    users: async (username) => ({ username, permissions: "*" }),
    authenticate: async (username, password) => (password === process.env.TOKEN ? { username, permissions: "*" } : null),
  },
  telemetry: { enabled: false, updateNotification: false },
  externalModules: { autoInstall: false, palette: { allowInstall: false }, modules: { allowInstall: false } },
  editorTheme: { tours: false, palette: { catalogues: [] }, codeEditor: { lib: "ace" } },
};
JS
  exec node node_modules/node-red/red.js --userDir "$STATE" --port "$PORT"
}

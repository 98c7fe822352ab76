// A warehouse in two views, #form and #list.
import "primeicons/primeicons.css";
import "primereact/resources/themes/lara-light-blue/theme.css";
import { useSyncExternalStore } from "react";
import { createRoot } from "react-dom/client";
import form from "./form.jsx";
import list from "./list.jsx";
import { subscribe } from "./store.js";

const View = { form, list }[location.hash.slice(1)];
const App = () => <View s={useSyncExternalStore(subscribe, () => window.state)} />;
createRoot(document.querySelector("main")).render(<App />);

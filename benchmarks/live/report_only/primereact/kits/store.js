// What happened is in window.state.
const stock = [
  ["Anvil", "Tools", 4], ["Bucket", "Garden", 31], ["Chisel", "Tools", 18], ["Doormat", "Home", 9],
  ["Easel", "Crafts", 2], ["Funnel", "Kitchen", 44], ["Grater", "Kitchen", 12],
].map(([product, category, quantity]) => ({ product, category, quantity }));
window.state = {
  name: "", sku: "TMP-001", category: null, colours: ["Black"], supplier: "", launch: null, price: null, keywords: [], condition: "New",
  shipping: "Standard", published: false, fragile: true, discount: 0, quality: 0, stores: ["Bristol", "Cardiff", "Dundee"], chosen: [], saved: false,
  stock, tab: 0, picked: [], sort: null, order: 1, first: 0, rows: 5, search: "", did: "", deleting: null, context: null,
};
window.day = (date) => date?.toLocaleDateString("sv");
const watchers = new Set();
export const subscribe = (watcher) => (watchers.add(watcher), () => watchers.delete(watcher));
export function set(change) {
  window.state = { ...window.state, ...change };
  watchers.forEach((watcher) => watcher());
}

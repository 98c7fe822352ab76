// Commands to try on each sample page. The first is shown when the page is picked.

export const EXAMPLES = {
  restaurant: [
    "table for two tomorrow at 7pm",
    "book Friday at 8 in the evening for 6 people",
    "subscribe with ada@example.com",
    "when are you open?",
    "play some jazz",
  ],
  hotel: [
    "hotels in Lisbon from March 12 to March 15 for 2 adults and 1 child",
    "find a suite in Oslo, 10th to 14th May, with breakfast included",
    "show my bookings",
  ],
  shop: [
    "sort by price, cheapest first",
    "search for waterproof gloves",
    "only blue Kestrel gear under $150",
    "add the Ridgeline Tent to my cart",
    "where is my order?",
  ],
  signup: [
    "sign up as Ada Lovelace from Canada, email ada@example.com, password {{secret}}, and accept the terms",
    "my work phone is 555-010-4477",
    "I forgot my password",
  ],
};

const loaded = new Map();

export async function loadSample(name) {
  if (!loaded.has(name)) {
    const response = await fetch(`samples/${name}.html`, { cache: "no-cache" });
    if (!response.ok) throw new Error("The sample page could not be loaded.");
    loaded.set(name, await response.text());
  }
  return loaded.get(name);
}

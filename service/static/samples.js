// Commands to try on each sample page: `first` ones, and then `next` ones that follow a turn up.

export const EXAMPLES = {
  restaurant: {
    first: [
      "table for two tomorrow at 7pm",
      "book Friday at 8 in the evening for 6 people",
      "a table for four",
      "subscribe with ada dot lee at example dot com",
      "when are you open?",
      "play some jazz",
    ],
    next: ["make it three", "actually Friday", "an hour later", "undo"],
  },
  hotel: {
    first: [
      "hotels in Lisbon from March 12 to March 15 for 2 adults and 1 child",
      "find a suite in Oslo, 10th to 14th May, with breakfast included",
      "find a hotel in Rome",
      "show my bookings",
    ],
    next: ["actually Porto", "one more adult", "what's still missing?", "undo"],
  },
  shop: {
    first: [
      "sort by price, cheapest first",
      "search for waterproof gloves",
      "only blue Kestrel gear under $150",
      "any color but red",
      "add the Ridgeline Tent to my cart",
      "where is my order?",
    ],
    next: ["tick blue", "green instead", "what can I do here?", "undo"],
  },
  signup: {
    first: [
      "sign up as Ada Lovelace from Canada, email ada@example.com, password {{secret}}, and accept the terms",
      "my work phone is five five five oh one oh four four seven seven",
      "I forgot my password",
    ],
    next: ["what's still missing?", "undo"],
  },
  team: {
    first: [
      "set Bob's role to Editor",
      "click Edit",
      "select all rows but the first",
      "remove Dev Patel",
      "send an invitation to eve@example.com",
    ],
    next: ["do the same for Carol", "make it Admin", "undo"],
  },
};

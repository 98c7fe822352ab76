"""Works out what a description points at, where that has one right answer: "the Edit link in Bob's row"."""

// A hotel's front desk in two views, #form and #list. What happened is in window.state.
import { createApp, reactive } from "vue";
import { createVuetify } from "vuetify";
import * as components from "vuetify/components";
import * as directives from "vuetify/directives";
import { aliases, mdi } from "vuetify/iconsets/mdi-svg";
import "vuetify/styles";
import form from "./form.vue";
import list from "./list.vue";

const bookings = [
  ["Nadia Rahman", "Suite", 3], ["Oliver Grant", "Single", 1], ["Mei Tanaka", "Double", 5], ["Lucas Silva", "Double", 2],
  ["Ingrid Olsen", "Suite", 7], ["Tariq Aziz", "Single", 4], ["Sofia Conti", "Double", 6],
].map(([guest, room, nights]) => ({ guest, room, nights, paid: false }));
const countries = "Argentina Australia Brazil Canada Denmark Egypt France Germany India Japan Kenya Mexico Netherlands Norway Poland Spain Turkey Uruguay".split(" ");
const state = reactive({
  guest: "", email: "desk@example.com", room: null, country: null, extras: ["Breakfast"], arrival: null, adults: 1, payment: "Card",
  late: false, terms: false, floor: 2, stars: 0, requests: "", saved: false,
  bookings, tab: "Bookings", search: "", picked: [], sort: [], page: 1, size: 5, did: "", cancelling: null, reason: null,
});
window.state = state;
window.day = (date) => date?.toLocaleDateString("sv");
createApp({ template: { form, list }[location.hash.slice(1)], setup: () => ({ s: state, countries }) })
  .use(createVuetify({ components, directives, icons: { defaultSet: "mdi", aliases, sets: { mdi } } }))
  .mount("#app");

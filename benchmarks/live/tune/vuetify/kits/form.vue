<v-app><v-main><v-container style="max-width: 720px">
  <v-form @submit.prevent="s.saved = true">
    <h1>New booking</h1>
    <v-text-field label="Guest name" v-model="s.guest" />
    <v-text-field label="Email" type="email" clearable v-model="s.email" />
    <v-select label="Room type" :items="['Single', 'Double', 'Suite']" v-model="s.room" />
    <v-autocomplete label="Nationality" :items="countries" v-model="s.country" />
    <v-select label="Extras" :items="['Breakfast', 'Parking', 'Spa', 'Airport transfer']" multiple chips closable-chips v-model="s.extras" />
    <v-date-input label="Arrival" v-model="s.arrival" />
    <v-number-input label="Adults" :min="1" :max="6" v-model="s.adults" />
    <v-radio-group label="Payment" inline v-model="s.payment">
      <v-radio v-for="way in ['Card', 'Cash', 'Invoice']" :label="way" :value="way" />
    </v-radio-group>
    <v-switch label="Late checkout" v-model="s.late" />
    <v-slider label="Floor" :min="1" :max="10" :step="1" thumb-label v-model="s.floor" />
    <div>Hotel class <v-rating v-model="s.stars" /></div>
    <v-expansion-panels>
      <v-expansion-panel title="Special requests">
        <v-expansion-panel-text><v-textarea label="Requests" v-model="s.requests" /></v-expansion-panel-text>
      </v-expansion-panel>
    </v-expansion-panels>
    <v-checkbox label="The guest accepts the house rules" v-model="s.terms" />
    <v-btn type="submit" color="primary">Book room</v-btn>
  </v-form>
</v-container></v-main></v-app>

<v-app><v-main><v-container>
  <h1>Front desk</h1>
  <v-tabs v-model="s.tab"><v-tab v-for="tab in ['Bookings', 'Housekeeping', 'Reports']" :value="tab">{{ tab }}</v-tab></v-tabs>
  <v-text-field label="Search" single-line hide-details v-model="s.search" />
  <v-data-table
    :headers="[
      { title: 'Guest', key: 'guest' }, { title: 'Room', key: 'room' }, { title: 'Nights', key: 'nights' },
      { title: 'Paid', key: 'paid', sortable: false }, { title: 'Actions', key: 'actions', sortable: false },
    ]"
    :items="s.bookings" item-value="guest" :search="s.search" show-select :items-per-page-options="[5, 10, 25]"
    v-model="s.picked" v-model:sort-by="s.sort" v-model:page="s.page" v-model:items-per-page="s.size"
    @dblclick:row="(_, { item }) => (s.did = 'Open ' + item.guest)"
  >
    <template #item.paid="{ item }"><v-switch hide-details density="compact" v-model="item.paid" /></template>
    <template #item.actions="{ item }">
      <v-btn icon="$edit" size="small" variant="text" aria-label="Edit" @click="s.did = 'Edit ' + item.guest" />
      <v-menu>
        <template #activator="{ props }"><v-btn icon="$menu" size="small" variant="text" aria-label="More" v-bind="props" /></template>
        <v-list>
          <v-list-item v-for="verb in ['Check in', 'Print invoice']" :title="verb" @click="s.did = verb + ' ' + item.guest" />
          <v-list-item title="Cancel booking" @click="s.cancelling = item.guest" />
        </v-list>
      </v-menu>
    </template>
  </v-data-table>
  <v-chip>Occupancy<v-tooltip activator="parent" text="82% tonight" /></v-chip>
  <v-dialog :model-value="Boolean(s.cancelling)" max-width="420" @update:model-value="s.cancelling = null">
    <v-card :title="'Cancel the booking of ' + s.cancelling + '?'">
      <v-card-text><v-select label="Reason" :items="['No show', 'Guest request', 'Overbooked']" v-model="s.reason" /></v-card-text>
      <v-card-actions>
        <v-btn @click="s.cancelling = null">Keep it</v-btn>
        <v-btn color="error" @click="s.did = 'Cancel ' + s.cancelling; s.cancelling = null">Confirm</v-btn>
      </v-card-actions>
    </v-card>
  </v-dialog>
</v-container></v-main></v-app>

import { useState } from "react";
import { AutoComplete } from "primereact/autocomplete";
import { Button } from "primereact/button";
import { Calendar } from "primereact/calendar";
import { Checkbox } from "primereact/checkbox";
import { Chips } from "primereact/chips";
import { Dropdown } from "primereact/dropdown";
import { InputNumber } from "primereact/inputnumber";
import { InputSwitch } from "primereact/inputswitch";
import { InputText } from "primereact/inputtext";
import { MultiSelect } from "primereact/multiselect";
import { PickList } from "primereact/picklist";
import { RadioButton } from "primereact/radiobutton";
import { Rating } from "primereact/rating";
import { SelectButton } from "primereact/selectbutton";
import { Slider } from "primereact/slider";
import { set } from "./store.js";

const SUPPLIERS = ["Northwind Traders", "Norton Metals", "Oakfield Timber", "Pennine Plastics"];
const TOWNS = ["Bristol", "Cardiff", "Dundee"].map((town) => ({ town }));
const towns = (names) => TOWNS.filter(({ town }) => names.includes(town));
const Field = ({ id, label, children }) => <div className="field"><label id={`${id}-label`} htmlFor={id}>{label}</label>{children}</div>;

export default function Form({ s }) {
  const [found, setFound] = useState([]);
  const bind = (name) => ({ inputId: name, value: s[name], onChange: (e) => set({ [name]: e.value }) });
  const text = (name) => ({ id: name, value: s[name], onChange: (e) => set({ [name]: e.target.value }) });
  const suggest = ({ query }) => setFound(SUPPLIERS.filter((one) => one.toLowerCase().includes(query.toLowerCase())));
  return (
    <form onSubmit={(e) => (e.preventDefault(), set({ saved: true }))}>
      <h1>New product</h1>
      <Field id="name" label="Product name"><InputText {...text("name")} /></Field>
      <Field id="sku" label="SKU"><InputText {...text("sku")} /></Field>
      <Field id="category" label="Category"><Dropdown {...bind("category")} options={["Crafts", "Garden", "Home", "Kitchen", "Tools"]} placeholder="Select a category" /></Field>
      <Field id="colours" label="Colours"><MultiSelect {...bind("colours")} options={["Black", "Blue", "Green", "Red", "White"]} display="chip" placeholder="Select colours" /></Field>
      <Field id="supplier" label="Supplier"><AutoComplete {...bind("supplier")} suggestions={found} completeMethod={suggest} forceSelection /></Field>
      <Field id="launch" label="Launch date"><Calendar {...bind("launch")} showIcon /></Field>
      <Field id="price" label="Price"><InputNumber inputId="price" value={s.price} onValueChange={(e) => set({ price: e.value })} mode="currency" currency="USD" locale="en-US" /></Field>
      <Field id="keywords" label="Keywords"><Chips {...bind("keywords")} /></Field>
      <Field id="condition" label="Condition"><SelectButton aria-labelledby="condition-label" value={s.condition} onChange={(e) => set({ condition: e.value })} options={["New", "Used", "Refurbished"]} /></Field>
      <fieldset>
        <legend>Shipping</legend>
        {["Standard", "Express", "Pickup"].map((way) => (
          <span key={way}> <RadioButton inputId={way} name="shipping" checked={s.shipping === way} onChange={() => set({ shipping: way })} /> <label htmlFor={way}>{way}</label> </span>
        ))}
      </fieldset>
      <Field id="published" label="Published"><InputSwitch inputId="published" checked={s.published} onChange={(e) => set({ published: e.value })} /></Field>
      <div className="field"><Checkbox inputId="fragile" checked={s.fragile} onChange={(e) => set({ fragile: e.checked })} /> <label htmlFor="fragile">Fragile</label></div>
      <Field id="discount" label="Discount"><Slider ariaLabelledBy="discount-label" max={50} step={5} value={s.discount} onChange={(e) => set({ discount: e.value })} /></Field>
      <Field id="quality" label="Quality"><Rating cancel={false} value={s.quality} onChange={(e) => set({ quality: e.value })} /></Field>
      <PickList
        dataKey="town" source={towns(s.stores)} target={towns(s.chosen)} itemTemplate={({ town }) => town} breakpoint="600px"
        sourceHeader="Available stores" targetHeader="Stocked in" showSourceControls={false} showTargetControls={false}
        onChange={(e) => set({ stores: e.source.map(({ town }) => town), chosen: e.target.map(({ town }) => town) })}
      />
      <div className="field"><Button type="submit" label="Create product" /></div>
    </form>
  );
}

import { useRef } from "react";
import { Button } from "primereact/button";
import { Column } from "primereact/column";
import { ContextMenu } from "primereact/contextmenu";
import { DataTable } from "primereact/datatable";
import { Dialog } from "primereact/dialog";
import { InputText } from "primereact/inputtext";
import { Menubar } from "primereact/menubar";
import { TabMenu } from "primereact/tabmenu";
import { set } from "./store.js";

const item = (label) => ({ label, command: () => set({ did: label }) });
const MENUS = [
  { label: "File", items: [item("Import"), { label: "Export", items: [item("CSV"), item("Excel")] }] },
  { label: "Help", items: [item("Shortcuts"), item("About")] },
];
const change = (product, values) => set({ stock: state.stock.map((row) => (row.product === product ? { ...row, ...values } : row)) });
const remove = () => set({ stock: state.stock.filter((row) => row.product !== state.deleting), deleting: null });
const actions = ({ product }) => (
  <>
    <Button icon="pi pi-pencil" text aria-label="Edit" onClick={() => set({ did: `Edit ${product}` })} />
    <Button icon="pi pi-trash" text aria-label="Delete" onClick={() => set({ deleting: product })} />
  </>
);
const editor = ({ value, editorCallback }) => <InputText size={4} value={value} onChange={(e) => editorCallback(e.target.value)} />;

export default function List({ s }) {
  const menu = useRef(null);
  const onRow = (label) => ({ label, command: () => set({ did: `${label} ${state.context.product}` }) });
  return (
    <>
      <h1>Warehouse</h1>
      <Menubar model={MENUS} end={<InputText placeholder="Search products" value={s.search} onChange={(e) => set({ search: e.target.value, first: 0 })} />} />
      <TabMenu model={["Stock", "Orders", "Returns"].map((label) => ({ label }))} activeIndex={s.tab} onTabChange={(e) => set({ tab: e.index })} />
      <ContextMenu ref={menu} model={[onRow("Reorder"), onRow("Print label")]} />
      <DataTable
        value={s.stock.filter((row) => row.product.toLowerCase().includes(s.search.toLowerCase()))} dataKey="product" size="small" editMode="cell"
        paginator rows={s.rows} first={s.first} rowsPerPageOptions={[5, 10, 20]} onPage={({ first, rows }) => set({ first, rows })}
        sortField={s.sort} sortOrder={s.order} onSort={(e) => set({ sort: e.sortField, order: e.sortOrder })}
        selectionMode="checkbox" selection={s.picked} onSelectionChange={(e) => set({ picked: e.value })}
        onContextMenu={(e) => menu.current.show(e.originalEvent)} contextMenuSelection={s.context} onContextMenuSelectionChange={(e) => set({ context: e.value })}
      >
        <Column selectionMode="multiple" />
        <Column field="product" header="Product" sortable />
        <Column field="category" header="Category" sortable />
        <Column field="quantity" header="Quantity" sortable editor={editor} onCellEditComplete={(e) => change(e.rowData.product, { quantity: Number(e.newValue) })} />
        <Column body={actions} />
      </DataTable>
      <Dialog
        header="Confirm" visible={Boolean(s.deleting)} onHide={() => set({ deleting: null })}
        footer={<><Button label="No" text onClick={() => set({ deleting: null })} /><Button label="Yes" onClick={remove} /></>}
      >
        Delete {s.deleting}?
      </Dialog>
    </>
  );
}

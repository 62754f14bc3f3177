// A form for any content, made from its JSON Schema. A group is built when it is first opened, since the built-in
// content has thousands of values.

import * as controls from "./controls.js";
import { element, labelOf } from "./dom.js";
import { nameOf, same } from "./patch.js";
import { shapeOf } from "./shape.js";

/**
 * @import { Json } from "./patch.js"
 * @import { Shape } from "./shape.js"
 *
 * @typedef {object} Slot  A place in the content.
 * @property {string} path  As the library's messages spell it.
 * @property {string} label
 * @property {Shape} shape
 * @property {(schema: Json) => Shape} shapeOf
 * @property {Json} builtIn
 * @property {() => Json} get
 * @property {(value: Json) => void} set
 * @property {string[]} [suggestions]
 */

/** How many entries of a list are shown at a time. */
const page = 100;
let fields = 0;

/** An entry that was written as its name alone, as an object. @param {Json} value */
const asObject = (value) => (typeof value === "string" ? { name: value } : (value ?? {}));

/** @param {Slot} parent @param {string} key @returns {Slot} */
function member(parent, key) {
  const shape = parent.shapeOf(parent.shape.properties?.[key]);
  const within = (/** @type {Json} */ value) => ({ [key]: shape.default ?? null, ...asObject(value) })[key];
  // A "theme" names one of the "themes" beside it.
  const named = asObject(parent.get())[`${key}s`];
  return {
    path: parent.path === "" ? key : `${parent.path}.${key}`,
    label: labelOf(key),
    shape,
    shapeOf: parent.shapeOf,
    builtIn: within(parent.builtIn),
    get: () => within(parent.get()),
    set(value) {
      const whole = { ...asObject(parent.get()), [key]: value };
      const builtIn = asObject(parent.builtIn);
      // A value that is back at its default leaves no trace in the content file.
      if (!(key in builtIn) && same(value, within({}))) delete whole[key];
      parent.set(parent.builtIn && same(whole, builtIn) ? parent.builtIn : whole);
    },
    suggestions: Array.isArray(named) ? named.flatMap((entry) => nameOf(entry) ?? []) : [],
  };
}

/** @param {Slot} list @param {number} index @returns {Slot} */
function item(list, index) {
  const value = list.get()[index];
  const name = nameOf(value);
  const telling = Object.values(asObject(value)).find((each) => typeof each === "string");
  return {
    path: `${list.path}[${name ? `"${name}"` : index}]`,
    label: name || telling || `Entry ${index + 1}`,
    shape: list.shapeOf(list.shape.items),
    shapeOf: list.shapeOf,
    builtIn: name ? list.builtIn?.find((/** @type {Json} */ entry) => nameOf(entry) === name) : list.builtIn?.[index],
    get: () => list.get()[index],
    set: (changed) => list.set(list.get().with(index, changed)),
  };
}

/** The control of a value, or nothing if it is a group of values. @param {Slot} slot */
function controlOf({ shape, shapeOf }) {
  if (shape.enum || (shape.type === "boolean" && shape.nullable)) return controls.choice;
  if (shape.type === "boolean") return controls.toggle;
  if (shape.type === "integer" || shape.type === "number") return controls.number;
  if (shape.type === "string") return controls.text;
  if (shape.type === "object" && shape.properties) return undefined;
  const items = shape.type === "array" ? shapeOf(shape.items).type : "";
  if (items === "object") return undefined;
  if (items === "string") return controls.lines;
  return items === "integer" || items === "number" ? controls.numbers : controls.json;
}

/**
 * The element of a slot. It shows whether the value was changed, with a button to take that back.
 * @param {Slot} slot
 * @param {HTMLElement[]} [actions]  For the end of its group.
 * @returns {HTMLElement}
 */
function field(slot, actions = []) {
  const control = controlOf(slot);
  const whole = element("div", { className: control ? "field" : "group" });
  const mark = () => whole.classList.toggle("changed", !same(slot.get(), slot.builtIn));
  const set = (/** @type {Json} */ value) => {
    slot.set(value);
    mark();
  };
  const undo = element("button", { className: "undo quiet", title: "Back to the built-in value" }, "↺");
  undo.ariaLabel = `Reset ${slot.label}`;
  undo.hidden = slot.builtIn === undefined;
  undo.onclick = () => {
    slot.set(slot.builtIn);
    const fresh = field(slot, actions);
    whole.replaceWith(fresh);
    /** @type {HTMLElement} */ (fresh.querySelector("summary, input, select, textarea")).focus();
  };
  whole.dataset.path = slot.path;
  whole.append(...(control ? labelled({ ...slot, set }, control) : [group({ ...slot, set }, actions)]), undo);
  mark();
  return whole;
}

/** @param {Slot} slot @param {controls.Control} control */
function labelled({ label, shape, builtIn, get, set, suggestions = [] }, control) {
  const id = `field-${++fields}`;
  const [input, ...others] = control({ shape, value: get(), builtIn, change: set, suggestions });
  input.id = id;
  input.setAttribute("aria-describedby", `${id}-help`);
  const help = element("p", { id: `${id}-help`, className: "help" }, shape.description ?? "");
  return [element("label", { htmlFor: id }, label), ...others, input, help];
}

/** @param {Slot} slot @param {HTMLElement[]} actions */
function group(slot, actions) {
  const count = element("span", { className: "count" });
  const body = element("div");
  const details = element("details", {}, element("summary", {}, slot.label, count), body);
  const isList = slot.shape.type === "array";
  const recount = () => (count.textContent = isList ? String(slot.get()?.length ?? 0) : "");
  /** @param {number} shown */
  const fill = (shown) => {
    const help = element("p", { className: "help" }, slot.shape.description ?? "");
    body.replaceChildren(help, ...(isList ? entries(slot, shown, fill) : members(slot)), ...actions);
    recount();
    return body;
  };
  details.ontoggle = () => body.hasChildNodes() || fill(page);
  recount();
  return details;
}

/** Single values first, then groups. @param {Slot} slot */
function members(slot) {
  const all = Object.keys(slot.shape.properties ?? {}).map((key) => field(member(slot, key)));
  return all.sort((a, b) => Number(a.matches(".group")) - Number(b.matches(".group")));
}

/**
 * @param {Slot} list
 * @param {number} shown
 * @param {(shown: number) => HTMLElement} refill
 */
function entries(list, shown, refill) {
  const all = () => /** @type {Json[]} */ (list.get() ?? []);
  /** A button that builds the list again, and leaves the focus on the entry that `act` gives. */
  const button = (/** @type {string} */ label, /** @type {() => number} */ act) => {
    const onclick = () => {
      const index = act();
      const body = refill(Math.max(shown, Math.ceil((index + 1) / page) * page));
      const summaries = body.querySelectorAll(":scope > .group > details > summary");
      /** @type {HTMLElement} */ (summaries[Math.min(index, summaries.length - 1)] ?? body.previousSibling).focus();
    };
    return element("button", { className: "quiet", onclick }, label);
  };
  const remove = (/** @type {number} */ index) => {
    list.set(all().toSpliced(index, 1));
    return index;
  };
  const copy = (/** @type {number} */ index) => {
    const entry = asObject(all()[index]);
    const hasName = "name" in (list.shapeOf(list.shape.items).properties ?? {});
    list.set([...all(), hasName ? { ...entry, name: `${entry.name ?? "entry"} ${all().length + 1}` } : entry]);
    return all().length - 1;
  };
  const rows = all()
    .slice(0, shown)
    .map((_, i) => field(item(list, i), [button("Duplicate", () => copy(i)), button("Remove", () => remove(i))]));
  return [...rows, all().length > shown ? button("Show more", () => shown) : button("Add an entry", () => copy(-1))];
}

/**
 * The form of some sections of content. The first is laid open, and the others are groups after it.
 * @param {{ schema: Json, builtIn: Json, content: Json, sections: string[] }} given
 * @param {(content: Json) => void} change  Gets the whole content after each edit.
 */
export function formOf({ schema, builtIn, content, sections }, change) {
  /** @type {Slot} */
  const root = {
    path: "",
    label: "",
    shape: shapeOf(schema, schema),
    shapeOf: (part) => shapeOf(part, schema),
    builtIn,
    get: () => content,
    set: (value) => change((content = value)),
  };
  const [own, ...others] = sections.map((name) => member(root, name));
  return [...members(own), ...others.map((section) => field(section))];
}

/**
 * Shows a message under the innermost field that it names. An empty one clears it.
 * @param {HTMLElement} form
 * @param {string} message
 */
export function markField(form, message) {
  form.querySelector(".error")?.remove();
  form.querySelector("[aria-invalid]")?.removeAttribute("aria-invalid");
  const named = [...form.querySelectorAll("div")].findLast(
    ({ dataset: { path } }) => path && message.startsWith(path) && /[.[: ]/.test(message[path.length]),
  );
  if (!named) return;
  named.append(element("p", { className: "error" }, message.replace(`${named.dataset.path}: `, "")));
  named.querySelector(":scope > [aria-describedby]")?.setAttribute("aria-invalid", "true");
}

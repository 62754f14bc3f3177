// The two editors of a generator's content: the form, and the text of the content file.

import { byId, element, inputById, messageOf, showChoices, showValue } from "./dom.js";
import { formOf, markField } from "./form.js";
import { isObject, laidOut, patchBetween, patched } from "./patch.js";
import { hasFields } from "./shape.js";

/**
 * @import { Engine } from "./engine.js"
 * @import { Generator } from "./seedbed.js"
 * @import { Json } from "./patch.js"
 */

/** About how many characters of a value fit beside its key. */
const editorWidth = 24;
/** Where every value is shown, most entries get a line each. */
const entryWidth = 160;
const placeOfLine = /^line (\d+): /;

/** A message for those who do not see the content file. @param {string} message */
export const withoutLine = (message) => message.replace(placeOfLine, "");

/**
 * The content of a file that the library refuses, so that the form can show the wrong value at its field. Nothing if
 * the fault is one that has no field, such as an unknown key.
 * @param {string} text
 * @param {Json} builtIn
 * @param {Json} schema
 */
function uncheckedContent(text, builtIn, schema) {
  try {
    const content = patched(builtIn, JSON.parse(text));
    return isObject(content) && hasFields(content, schema, schema) ? content : undefined;
  } catch {
    return undefined;
  }
}

export class Settings {
  #engine;
  #change;
  /** @type {Promise<[schema: Json, builtIn: string]>} */
  #fixed;
  /** @type {Generator | undefined} */
  #generator;
  #text = "";
  #error = "";
  #editor = "form";
  /** What the form was built for, or has led to. */
  #inForm = "";

  /**
   * @param {Engine} engine
   * @param {(content: string) => void} change
   */
  constructor(engine, change) {
    this.#engine = engine;
    this.#change = change;
    this.#fixed = Promise.all([engine.call("schema"), engine.call("content", null, "")]);
    const box = inputById("content");
    box.oninput = () => change(box.value);
    box.onscroll = () => (byId("lines").scrollTop = box.scrollTop);
    byId("spell-out").onclick = () => this.#spelledOut().then(change, (error) => this.showError(messageOf(error)));
  }

  /**
   * @param {Generator | undefined} generator
   * @param {string} text
   */
  show(generator, text) {
    if (generator !== this.#generator) byId("form").scrollTop = 0;
    this.#generator = generator;
    this.#text = text;
    this.#redraw();
  }

  /** Shows a message in both editors, at the place that it names. @param {string} message */
  showError(message) {
    this.#error = message;
    markField(byId("form"), withoutLine(message));
    byId("content-error").textContent = this.#text === "" ? "" : message;
    this.#numberLines();
  }

  get #key() {
    return JSON.stringify([this.#generator?.name, this.#text]);
  }

  #redraw() {
    /** @type {[string, string][]} */
    const editors = [
      ["form", "Form"],
      ["json", "JSON"],
    ];
    showChoices("editors", editors, this.#editor, (editor) => this.#open(editor));
    for (const [id] of editors) byId(id).hidden = id !== this.#editor;
    showValue("content", this.#text);
    inputById("content").placeholder = `{\n  "${this.#generator?.sections[0] ?? ""}": {}\n}`;
    this.#numberLines();
    if (this.#editor === "form" && this.#inForm !== this.#key) this.#buildForm();
  }

  /** @param {string} editor */
  #open(editor) {
    this.#editor = editor;
    this.#redraw();
  }

  #numberLines() {
    if (this.#editor !== "json") return;
    const numbers = this.#text.split("\n").map((_, i) => `${i + 1}\n`);
    const wrong = Number(placeOfLine.exec(this.#error)?.[1] ?? numbers.length + 1) - 1;
    const marked = element("mark", {}, numbers[wrong] ?? "");
    byId("lines").replaceChildren(numbers.slice(0, wrong).join(""), marked, numbers.slice(wrong + 1).join(""), "\n\n");
    byId("lines").scrollTop = byId("content").scrollTop;
  }

  async #buildForm() {
    const key = (this.#inForm = this.#key);
    const form = byId("form");
    form.inert = true;
    const fields = await this.#fields().catch(() => [
      element("p", { className: "help" }, "The form cannot show these settings until their fault is mended."),
      element("button", { onclick: () => this.#open("json") }, "Edit them as JSON"),
    ]);
    if (key !== this.#inForm) return;
    form.replaceChildren(...fields);
    form.inert = false;
    this.showError(this.#error);
  }

  /** All sections, as they are built in and as the content file leaves them. */
  async #whole() {
    const text = this.#text;
    const [schema, builtInText] = await this.#fixed;
    const builtIn = JSON.parse(builtInText);
    if (text === "") return { schema, builtIn, content: builtIn };
    const content = await this.#engine
      .call("content", null, text)
      .then(JSON.parse, (refusal) => uncheckedContent(text, builtIn, schema) ?? Promise.reject(refusal));
    return { schema, builtIn, content };
  }

  /** The content file with this generator's sections in full. The changes to all others are kept. */
  async #spelledOut() {
    const sections = this.#generator?.sections ?? [];
    const { builtIn, content } = await this.#whole();
    const own = Object.fromEntries(sections.map((name) => [name, content[name]]));
    return laidOut({ ...patchBetween(builtIn, content), ...own }, entryWidth);
  }

  async #fields() {
    const sections = this.#generator?.sections;
    if (!sections) return [];
    const whole = await this.#whole();
    return formOf({ ...whole, sections }, (edited) => {
      const patch = patchBetween(whole.builtIn, edited);
      this.#text = patch ? laidOut(patch, editorWidth) : "";
      this.#inForm = this.#key;
      this.#change(this.#text);
    });
  }
}

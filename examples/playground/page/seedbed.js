// The C interface of seedbed.wasm, for JavaScript. It needs no page, so it also runs in a worker and in Node.js.

/**
 * @typedef {object} Job  All that decides a result.
 * @property {string} generator
 * @property {string | number | bigint} seed  A number stands for its digits.
 * @property {string} [content]  The text of a content file.
 * @property {number} [edition]
 * @property {[stage: string, count: number][]} [rerolls]
 *
 * @typedef {{ name: string, summary: string, sections: string[], formats: string[] }} Generator
 * @typedef {{ version: string, output_version: number, generators: Generator[] }} Description
 * @typedef {{ stage: string, attempt: number, rules: string[], used: string[], svg?: string, text?: string }} Step
 * @typedef {{ file: string, text: string } | { file: string, svg: string }} TiledFile  A map, or a tileset's picture.
 * @typedef {string | number | null} Argument
 */

/** A refusal of the library, which names the cause and the way out. */
export class SeedbedError extends Error {}

/** The library reads and writes no file, so each call that its C runtime makes to the system gets WASI's EBADF. */
const noSystem = new Proxy({}, { get: () => () => 8 });

/**
 * Guards an argument that C reads as text. A number would be taken for an address, and an object for NULL.
 * @param {string} name
 * @param {unknown} value
 */
function asText(name, value) {
  if (typeof value !== "string") throw new SeedbedError(`the ${name} must be a string`);
  if (value.includes("\0")) throw new SeedbedError(`the ${name} cannot hold a zero byte`);
  return value;
}

/**
 * Guards an argument that C reads as an int. Any other value would wrap or be rounded.
 * @param {string} name
 * @param {unknown} value
 */
function asInt(name, value) {
  if (typeof value === "number" && value === (value | 0)) return value;
  throw new SeedbedError(`the ${name} must be a whole number of 32 bits`);
}

/** @param {Job} job */
const seedOf = ({ seed }) => asText("seed", Number.isSafeInteger(seed) || typeof seed === "bigint" ? `${seed}` : seed);

export class Seedbed {
  #exports;
  #memory;
  /** The generator of the last job, kept so that its content is checked once for many seeds. */
  #open = { key: "", handle: 0 };

  /** @param {WebAssembly.Module} module */
  static async start(module) {
    return new Seedbed(await WebAssembly.instantiate(module, { wasi_snapshot_preview1: noSystem }));
  }

  /** @param {WebAssembly.Instance} instance */
  constructor(instance) {
    this.#exports = /** @type {Record<string, (...values: number[]) => number>} */ (instance.exports);
    this.#memory = /** @type {WebAssembly.Memory} */ (instance.exports.memory);
    this.#exports._initialize();
  }

  /** @returns {Description} */
  describe() {
    return JSON.parse(this.#ask("seedbed_describe"));
  }

  /** The JSON Schema of content files. */
  schema() {
    return JSON.parse(this.#ask("seedbed_schema", null));
  }

  /**
   * The sections of one generator, or of all, as the text of a content file, after `content` is applied.
   * @param {string | null} generator
   * @param {string} content
   */
  content(generator = null, content = "") {
    const name = generator === null ? null : asText("generator", generator);
    return this.#ask("seedbed_content", name, asText("content", content));
  }

  /**
   * @param {Job} job
   * @param {string} format
   */
  run(job, format = "json") {
    return this.#ask("seedbed_run", this.#generator(job), seedOf(job), asText("format", format));
  }

  /**
   * @param {Job} job
   * @returns {Record<string, number>}
   */
  metrics(job) {
    return JSON.parse(this.#ask("seedbed_metrics", this.#generator(job), seedOf(job)));
  }

  /**
   * @param {Job} job
   * @returns {Step[]}
   */
  steps(job) {
    return JSON.parse(this.#ask("seedbed_steps", this.#generator(job), seedOf(job)));
  }

  /**
   * @param {Job} job
   * @param {string} fileName  Of the main map. It ends in .tmj or .tmx.
   * @returns {TiledFile[]}
   */
  tiled(job, fileName) {
    return JSON.parse(this.#ask("seedbed_tiled", this.#generator(job), seedOf(job), asText("file name", fileName)));
  }

  /** @param {Job} job */
  #generator({ generator, content = "", edition = 0, rerolls = [] }) {
    const opening = [asText("generator", generator), asText("content", content), asInt("edition", edition)];
    const changes = rerolls.map(([stage, count]) => [asText("stage", stage), asInt("count of a reroll", count)]);
    const key = JSON.stringify([opening, changes]);
    if (key === this.#open.key) return this.#open.handle;
    let handle = this.#call("seedbed_open", ...opening);
    for (const change of changes) {
      const before = handle;
      handle = this.#call("seedbed_reroll", before, ...change);
      this.#call("seedbed_close", before);
    }
    this.#call("seedbed_close", this.#open.handle);
    this.#open = { key, handle };
    return handle;
  }

  /**
   * The text of a call's result. Throws its error.
   * @param {string} name
   * @param {Argument[]} values
   */
  #ask(name, ...values) {
    const result = this.#call(name, ...values);
    const [status, data, size] = ["status", "data", "size"].map((part) => this.#call(`seedbed_${part}`, result));
    const text = new TextDecoder().decode(new Uint8Array(this.#memory.buffer, data, size));
    this.#call("seedbed_free", result);
    if (status !== 0) throw new SeedbedError(text);
    return text;
  }

  /**
   * @param {string} name
   * @param {Argument[]} values
   */
  #call(name, ...values) {
    const passed = values.map((value) => (typeof value === "string" ? this.#copy(value) : (value ?? 0)));
    const returned = this.#exports[name](...passed);
    passed.forEach((address, i) => typeof values[i] === "string" && this.#exports.free(address));
    return returned;
  }

  /** @param {string} text */
  #copy(text) {
    const bytes = new TextEncoder().encode(`${text}\0`);
    const address = this.#exports.malloc(bytes.length);
    if (address === 0) throw new SeedbedError("there is not enough memory; ask for less");
    new Uint8Array(this.#memory.buffer).set(bytes, address);
    return address;
  }
}

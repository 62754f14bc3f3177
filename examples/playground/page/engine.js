// The library in a worker, so that the page never waits for it.

/** @import { Seedbed } from "./seedbed.js" */

/** How long a call that is no longer wanted may go on, in milliseconds. Most end sooner than a new worker starts. */
const patience = 300;

export class Engine {
  #module;
  /** @type {Worker | undefined} */
  #worker;
  /** @type {Map<MessagePort, (error: Error) => void>} */
  #waiting = new Map();
  /** @type {Promise<unknown>} */
  #last = Promise.resolve();

  /** @param {WebAssembly.Module} module */
  constructor(module) {
    this.#module = module;
  }

  /**
   * Calls a method of `Seedbed`.
   * @template {keyof Seedbed} Method
   * @param {Method} method
   * @param {Parameters<Seedbed[Method]>} values
   * @returns {Promise<ReturnType<Seedbed[Method]>>}
   */
  call(method, ...values) {
    const answer = new Promise((resolve, reject) => {
      const { port1, port2 } = new MessageChannel();
      this.#waiting.set(port1, reject);
      port1.onmessage = ({ data }) => {
        this.#waiting.delete(port1);
        port1.close();
        if ("error" in data) reject(new Error(data.error));
        else resolve(data.value);
      };
      this.#worker ??= this.#start();
      this.#worker.postMessage({ method, values, ports: [port2] }, [port2]);
    });
    this.#last = answer.catch(() => {});
    return answer;
  }

  /** Waits until no call runs, and ends any that takes long. */
  async settle() {
    const timer = setTimeout(() => this.#stop("the call was cancelled"), patience);
    await this.#last;
    clearTimeout(timer);
  }

  #start() {
    const worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
    worker.onerror = () => this.#stop("the worker could not be loaded; check the connection, and reload the page");
    worker.postMessage(this.#module);
    return worker;
  }

  /** @param {string} reason */
  #stop(reason) {
    this.#worker?.terminate();
    this.#worker = undefined;
    for (const [port, reject] of this.#waiting) {
      port.close();
      reject(new Error(reason));
    }
    this.#waiting.clear();
  }
}

// Runs the library away from the page. The first message is the compiled module, and each later one is a call.

import { Seedbed, SeedbedError } from "./seedbed.js";

/** @type {WebAssembly.Module} */
let compiled;
/** @type {Promise<Seedbed> | undefined} */
let library;

onmessage = async ({ data }) => {
  if (data instanceof WebAssembly.Module) {
    compiled = data;
    return;
  }
  const [reply] = data.ports;
  try {
    library ??= Seedbed.start(compiled);
    const ready = await library;
    reply.postMessage({ value: Reflect.get(ready, data.method).apply(ready, data.values) });
  } catch (error) {
    if (error instanceof SeedbedError) return reply.postMessage({ error: error.message });
    // Without exceptions, running out of memory is a trap, after which the instance is of no use.
    library = undefined;
    reply.postMessage({ error: `the generator stopped, most likely for lack of memory; ask for less (${error})` });
  }
};

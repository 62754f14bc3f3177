// What the form needs to know of a value, read from its JSON Schema.

/** @import { Json } from "./patch.js" */

/**
 * @typedef {object} Shape
 * @property {string} [type]  Left out if any JSON will do.
 * @property {boolean} nullable
 * @property {string} [description]
 * @property {Json} [default]
 * @property {(string | null)[]} [enum]
 * @property {number} [minimum]
 * @property {number} [maximum]
 * @property {Json} [items]
 * @property {Record<string, Json>} [properties]
 */

/**
 * Of the types in which a value may be written, the schema names the fullest first, and the form takes that.
 * @param {Json} schema
 * @param {Json} root  The whole schema, which references point into.
 * @returns {Shape}
 */
export function shapeOf(schema, root) {
  /** @type {string[] | undefined} */
  const steps = schema.$ref?.split("/").slice(1);
  if (steps)
    return shapeOf(
      steps.reduce((parent, key) => parent[key], root),
      root,
    );
  const types = [schema.type].flat();
  return { ...schema, type: types[0], nullable: types.includes("null") };
}

const globals = { console: "readonly", process: "readonly" };
module.exports = [
  require("@eslint/js").configs.recommended,
  { languageOptions: { globals } },
  // tsc checks the names in these, and knows those of browsers.
  { files: ["**/playground/**"], rules: { "no-undef": "off" } },
];

const globals = { console: "readonly", process: "readonly" };
module.exports = [require("@eslint/js").configs.recommended, { languageOptions: { globals } }];

import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: [".venv*", "build", "dist"] },
  js.configs.recommended,
  {
    languageOptions: { globals: { ...globals.browser, trustedTypes: "readonly" } },
    rules: {
      eqeqeq: ["error", "always", { null: "ignore" }],
      "no-shadow": "error",
      "prefer-const": "error",
    },
  },
  { files: ["editors/**"], languageOptions: { sourceType: "commonjs", globals: globals.node } },
];

import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["**/.*/", "_build/", "casino/_vendor/", "dist/", "venv/"] },
  js.configs.recommended,
  {
    languageOptions: { globals: globals.browser },
    rules: {
      eqeqeq: ["error", "smart"],
      "no-eval": "error",
      "no-implied-eval": "error",
      "no-shadow": "error",
      "no-var": "error",
      "prefer-const": "error",
    },
  },
  { files: ["**/*worker*"], languageOptions: { globals: globals.worker } },
];

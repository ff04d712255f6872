import js from "@eslint/js";
import { defineConfig } from "eslint/config";
import typescript from "typescript-eslint";

// Babel collects only the messages that are written out in the call.
const notLiteral = (callee, place) => ({
  selector: `CallExpression[callee.name=${callee}]:not([arguments.${place}.raw=/^["']/])`,
  message: "Write the message as a plain string. For one in a constant, use N_ and translate.",
});

export default defineConfig(
  { ignores: ["**/.*/", "_build/", "casino/_built/", "casino/_vendor/", "dist/", "venv/"] },
  js.configs.recommended,
  { rules: { eqeqeq: "error", "no-eval": "error", "no-shadow": "error", "prefer-const": "error" } },
  { files: ["**/*.mjs"], languageOptions: { globals: { console: "readonly" } } },
  {
    files: ["web/**/*.ts"],
    extends: typescript.configs.recommendedTypeChecked,
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      "@typescript-eslint/no-non-null-assertion": "error",
      "no-restricted-syntax": [
        "error",
        notLiteral("/^(_|N_|ngettext)$/", 0),
        notLiteral("ngettext", 1),
      ],
      "no-restricted-globals": [
        "error",
        ...["localStorage", "sessionStorage"].map((name) => ({ name, message: "Use a Store." })),
      ],
    },
  },
  { files: ["web/storage/store.ts", "**/*.test.ts"], rules: { "no-restricted-globals": "off" } },
);

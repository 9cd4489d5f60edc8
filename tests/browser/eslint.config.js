import js from "@eslint/js";
import globals from "globals";

const markup = "Users' text must stay text; build elements with ui/dom.js.";
const joined = "The modules are joined into one script, which needs plain named imports and exports.";

export default [
  js.configs.recommended,
  {
    rules: {
      eqeqeq: "error",
      "prefer-const": "error",
      "no-var": "error",
      "no-eval": "error",
      "no-implied-eval": "error",
      "no-new-func": "error",
      "max-lines": ["error", 400],
      "max-lines-per-function": ["error", 80],
    },
  },
  {
    files: ["libinfinity/**"],
    languageOptions: { globals: globals.browser },
    rules: {
      "no-restricted-properties": [
        "error",
        ...["innerHTML", "outerHTML", "insertAdjacentHTML", "write"].map((property) => ({
          property,
          message: markup,
        })),
      ],
      "no-restricted-syntax": [
        "error",
        { selector: "ExportDefaultDeclaration, ExportAllDeclaration, ExportSpecifier", message: joined },
        { selector: "ImportDefaultSpecifier, ImportNamespaceSpecifier, ImportExpression", message: joined },
      ],
    },
  },
  { files: ["bench/**"], languageOptions: { globals: globals.node } },
  { files: ["tests/**"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];

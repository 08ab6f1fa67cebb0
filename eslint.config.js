import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["worksheets/web/static/vendor"] },
  js.configs.recommended,
  {
    languageOptions: { globals: { ...globals.browser, ...globals.serviceworker } },
    rules: {
      eqeqeq: "error",
      "prefer-const": "error",
      "max-lines-per-function": ["error", 65],
      // Names and titles stay text.
      "no-restricted-properties": [
        "error",
        ...["innerHTML", "outerHTML", "insertAdjacentHTML"].map((property) => ({ property })),
      ],
    },
  },
  {
    files: ["worksheets/web/static/**"],
    ignores: ["worksheets/web/static/state/**"],
    rules: {
      "no-restricted-syntax": [
        "error",
        {
          selector: "AssignmentExpression[left.object.object.name='store']",
          message: "Only an action in state/ changes the store.",
        },
        { selector: "Property[key.name='dangerouslySetInnerHTML']", message: "Text stays text." },
      ],
    },
  },
];

import js from "@eslint/js";

export default [
  {
    files: ["**/*.js"],
    rules: {
      ...js.configs.recommended.rules,
      "no-undef": "off", // tsc checks this, with the browser's globals.
      eqeqeq: "error",
      "max-len": ["error", 110],
      "no-shadow": "error",
      "no-var": "error",
      "prefer-const": "error",
      // File names and labels must never be parsed as HTML.
      "no-restricted-properties": [
        "error",
        ...["innerHTML", "outerHTML", "insertAdjacentHTML"].map((property) => ({ property })),
      ],
    },
  },
];

export default {
  extends: "stylelint-config-standard",
  rules: {
    // Rules are grouped by the thing that they style, not by their selectors' weight.
    "no-descending-specificity": null,
  },
};

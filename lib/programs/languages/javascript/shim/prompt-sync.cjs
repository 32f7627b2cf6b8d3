// Stands in for the package prompt-sync, which opens the terminal itself.

const { ask } = require("./keyboard.cjs");

module.exports = function create() {
  function prompt(question, fallback) {
    const options = Object(question);
    const text = ask(question === options ? options.ask ?? "" : question ?? "");
    if (text !== "") return text;
    return (fallback === Object(fallback) ? fallback.value : fallback) ??
      options.value ?? "";
  }
  prompt.hide = (question) => prompt(question);
  return prompt;
};

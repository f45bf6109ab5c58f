// The answer key's Print button.

document.getElementById("print").addEventListener("click", () => print());

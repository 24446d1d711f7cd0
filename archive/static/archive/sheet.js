// The Print button stays hidden unless it can work.

const button = document.querySelector("[data-print]");
button.addEventListener("click", () => window.print());
button.hidden = false;

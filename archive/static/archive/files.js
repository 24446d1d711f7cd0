// Conveniences for files. Every page works without them.

function report(form, faults) {
  const box = form.querySelector("[data-faults]");
  const lines = faults.map((text) => Object.assign(document.createElement("p"), { textContent: text }));
  box.replaceChildren(box.firstElementChild, ...lines);
  box.hidden = false;
  box.focus();
}

// The browser's guess at the type serves only to spare a long wait: the server goes by content.
function refusalOf(form, file) {
  const families = { image: "pictures", audio: "sound", application: file.type.endsWith("pdf") && "documents" };
  const limit = form.querySelector(`[data-family="${families[file.type.split("/")[0]] || "video"}"]`);
  return file.size > Number(limit.dataset.most) ? limit.dataset.refusal : "";
}

// Sent from here, an upload shows its progress, and a refusal leaves the file chosen.
document.addEventListener("submit", (event) => {
  const form = event.target;
  if (!form.matches("[data-upload]")) return;
  event.preventDefault();
  const refusal = refusalOf(form, form.querySelector("[type=file]").files[0]);
  if (refusal) return report(form, [refusal]);
  const [button, progress] = [form.querySelector("button"), form.querySelector("progress")];
  const request = new XMLHttpRequest();
  request.open("POST", form.action);
  request.setRequestHeader("Accept", "application/json");
  request.responseType = "json";
  request.upload.onprogress = ({ loaded, total }) => (progress.value = loaded / total);
  request.onloadend = () => {
    button.disabled = false;
    progress.hidden = true;
    if (request.response?.next) return location.assign(request.response.next);
    const causes = {
      0: "The upload broke off. Check the connection, and try again.",
      200: "You have been signed out. Sign in again in another tab, and then reload this page.",
      403: "This page is out of date. Reload it.",
      413: "The server refuses a file as large as this.",
    };
    report(form, request.response?.faults ?? [causes[request.status] ?? `The server failed (${request.status}).`]);
  };
  button.disabled = true;
  progress.hidden = false;
  request.send(new FormData(form));
});

document.addEventListener(
  "error",
  ({ target }) => {
    if (!target.matches?.(".player") || target.nextElementSibling?.matches(".unplayable")) return;
    const note = Object.assign(document.createElement("p"), { className: "aside unplayable", role: "status" });
    const link = Object.assign(document.createElement("a"), { href: target.src, textContent: "Download it" });
    note.append("This browser cannot play the file. ", link, " to play it in another program.");
    target.after(note);
  },
  true,
);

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

// A player does not say why it failed, so the server is asked.
document.addEventListener(
  "error",
  async ({ target }) => {
    if (!target.matches?.(".player") || target.nextElementSibling?.matches(".unplayable")) return;
    const note = Object.assign(document.createElement("p"), { className: "aside unplayable", role: "status" });
    target.after(note);
    const reply = await fetch(target.src, { method: "HEAD" }).catch(() => null);
    if (reply?.status === 503) return note.append("This is still being prepared. Reload the page in a minute.");
    if (!reply?.ok) return note.append("This cannot be played now. Reload the page.");
    const link = Object.assign(document.createElement("a"), { href: target.src, textContent: "Download it" });
    note.append("This browser cannot play the file. ", link, " to play it in another program.");
  },
  true,
);

// A file may be larger than a field, so a long transcript is sent as one.
document.querySelector("[data-transcript]")?.addEventListener("formdata", ({ formData }) => {
  for (const side of ["original", "translation"]) {
    const typed = new Blob([formData.get(side) ?? ""]);
    if (typed.size < 400_000) continue;
    if (!formData.get(`${side}_file`).size) formData.set(`${side}_typed`, typed, side);
    formData.delete(side);
  }
});

// A player stops at `#t=` only the first time, so spans are kept to here.
const spanOf = (text) => text.split(",").map(Number);
const stops = new WeakMap();

function playSpan(player, start, end) {
  stops.set(player, [start, end]);
  player.currentTime = start;
  player.play().catch(() => {});
}

const whenPlayers = (type, act) =>
  document.addEventListener(type, ({ target }) => target.matches?.(".player") && act(target), true);

whenPlayers("play", (player) => {
  for (const other of document.querySelectorAll(".player")) if (other !== player) other.pause();
});

whenPlayers("seeking", (player) => {
  const [start, end] = stops.get(player) ?? [];
  if (player.currentTime < start - 0.05 || player.currentTime > end) stops.delete(player);
});

// `timeupdate` comes too seldom to stop between two words.
whenPlayers("playing", function watch(player) {
  const [, end] = stops.get(player) ?? [];
  if (player.currentTime >= end) {
    stops.delete(player);
    player.pause();
  } else if (!player.paused) setTimeout(watch, 30, player);
});

whenPlayers("timeupdate", (player) => {
  if (!player.closest(".stage")) return;
  for (const cue of document.querySelectorAll("[data-cue]")) {
    const [start, end] = spanOf(cue.dataset.cue);
    cue.closest("div").classList.toggle("now", start <= player.currentTime && player.currentTime < end);
  }
});

const clock = (seconds) => new Date(Math.round(seconds * 10) * 100).toISOString().slice(11, 21).replace(/^0(0:0?)?|\.0$/g, "");
const secondsIn = (text) => text.replace(",", ".").split(":").reduce((sum, part) => sum * 60 + Number(part), 0);
const chosenPlayer = () => document.querySelector(".moment-picker div:has(> label :checked) > .player");

document.addEventListener("click", (event) => {
  const control = event.target.closest("[data-cue], [data-take], [data-try]");
  if (!control || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  const { cue, take } = control.dataset;
  // There is none while the recording's copy is being made.
  const player = cue ? document.querySelector(".stage .player") : chosenPlayer();
  if (!player) return;
  if (cue) return playSpan(player, ...spanOf(cue));
  if (take) return (document.getElementById(take).value = clock(player.currentTime));
  const [start, end] = ["starts_at", "ends_at"].map((name) => secondsIn(control.form[name].value));
  if (start < end) playSpan(player, start, end);
});

// Only the browser knows how long a recording lasts.
document.addEventListener("submit", ({ target }) => {
  const lasts = chosenPlayer()?.duration;
  if (target.lasts) target.lasts.value = Number.isFinite(lasts) ? lasts : "";
});

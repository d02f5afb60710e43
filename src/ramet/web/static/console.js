// Every page works without this script. It adds live updates, dialogs and one shortcut.
"use strict";

const LEAST_PAUSE = 1000;
// A page that is slow to make is asked for less often, so it takes at most a fifth of a core.
const PAUSE_PER_EFFORT = 4;
const FOCUSABLE = "a[href], summary, [tabindex]";

async function load(url) {
  const response = await fetch(url);
  if (!response.ok) throw response;
  return new DOMParser().parseFromString(await response.text(), "text/html");
}

// Changes only what differs, so that focus, selection, tooltips and open details stay.
function patch(old, fresh) {
  const sameLink = old.nodeName !== "A" || old.getAttribute("href") === fresh.getAttribute?.("href");
  if (old.nodeName !== fresh.nodeName || old.id !== fresh.id || !sameLink) {
    // A link is never pointed elsewhere: it may have the focus, or be in the middle of a click.
    old.replaceWith(fresh);
  } else if (old.nodeType !== Node.ELEMENT_NODE) {
    if (old.nodeValue !== fresh.nodeValue) old.nodeValue = fresh.nodeValue;
  } else {
    for (const name of new Set([...old.getAttributeNames(), ...fresh.getAttributeNames()])) {
      const value = fresh.getAttribute(name);
      if (name === "open" || value === old.getAttribute(name)) continue;
      if (value === null) old.removeAttribute(name);
      else old.setAttribute(name, value);
    }
    const [olds, freshes] = [[...old.childNodes], [...fresh.childNodes]];
    freshes.forEach((node, place) => (olds[place] ? patch(olds[place], node) : old.append(node)));
    olds.slice(freshes.length).forEach((node) => node.remove());
  }
}

function update(region, fresh) {
  const focused = region.contains(document.activeElement) ? document.activeElement : null;
  patch(region, fresh);
  if (focused?.href && !focused.isConnected) {
    const links = [...region.querySelectorAll(FOCUSABLE)];
    links.find((link) => link.href === focused.href)?.focus({ preventScroll: true });
  }
}

function keepLive(regions, button) {
  let paused = false;
  const show = (text, tone) => Object.assign(button, { textContent: text, className: tone });
  const refresh = async () => {
    const began = performance.now();
    if (!paused && !document.hidden) {
      try {
        const page = await load(location.href);
        if (!paused) {
          regions.forEach((region) => update(region, page.getElementById(region.id)));
          show("Live", "good");
        }
      } catch (problem) {
        show({ 401: "Signed out", 404: "Gone" }[problem.status] ?? "Not updating", "bad");
      }
    }
    setTimeout(refresh, Math.max(LEAST_PAUSE, PAUSE_PER_EFFORT * (performance.now() - began)));
  };
  button.addEventListener("click", () => {
    paused = !paused;
    show(paused ? "Paused" : "Live", paused ? "" : "good");
  });
  button.hidden = false;
  show("Live", "good");
  setTimeout(refresh, LEAST_PAUSE);
}

async function ask(link) {
  let form;
  try {
    form = (await load(link.href)).getElementById("action");
  } catch {
    location.assign(link.href);
    return;
  }
  document.querySelector("dialog")?.remove();
  const dialog = document.body.appendChild(document.createElement("dialog"));
  dialog.setAttribute("aria-labelledby", "question");
  dialog.append(form);
  dialog.addEventListener("close", () => dialog.remove());
  dialog.showModal();
}

document.addEventListener("click", (event) => {
  const link = event.target.closest("a[data-dialog], dialog a[data-close]");
  if (!link || event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  if (link.matches("[data-dialog]")) ask(link);
  else link.closest("dialog").close();
});

document.addEventListener("keydown", (event) => {
  const typing = event.target.matches("input, textarea, select");
  if (event.key === "/" && !typing && !event.ctrlKey && !event.metaKey) {
    event.preventDefault();
    document.getElementById("find")?.focus();
  }
});

// The notice of an action is shown once, and not again on a reload or from a copied address.
const address = new URL(location.href);
if (address.searchParams.has("done")) {
  address.searchParams.delete("done");
  history.replaceState(null, "", address);
}

const regions = [...document.querySelectorAll("[data-live]")];
if (regions.length) keepLive(regions, document.getElementById("live"));

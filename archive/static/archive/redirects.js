// If the session has ended, htmx is sent the page for signing in, which is no part of the open one.
export function leaveIfRedirected({ detail }) {
  if (new URL(detail.xhr.responseURL).pathname === location.pathname) return;
  detail.shouldSwap = false;
  location.assign(detail.xhr.responseURL);
}

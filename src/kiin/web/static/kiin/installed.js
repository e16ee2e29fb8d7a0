// On every page: what the site does as an app on a home screen.

// A browser's own tab has a page for being offline, and is quicker with no worker in the way.
if (matchMedia("(display-mode: standalone)").matches) void navigator.serviceWorker?.register("/service-worker.js");

// The icon's number was that of whoever has signed out.
if (document.querySelector("script[data-signed-out]")) navigator.clearAppBadge?.().catch(() => {});

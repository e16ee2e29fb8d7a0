// An installed app has no reload button, so a page that cannot be fetched is replaced by one that has.
// That page is written into this script. Nothing is ever cached.
const OFFLINE = "{{ page|escapejs }}";
const HEADERS = {
  "Content-Type": "text/html; charset=utf-8",
  "Content-Security-Policy": "default-src 'none'; style-src 'unsafe-inline'",
};

addEventListener("install", () => skipWaiting());
addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.mode !== "navigate" || request.method !== "GET") return;
  event.respondWith(fetch(request).catch(() => new Response(OFFLINE, { headers: HEADERS })));
});

// Sends files in batches, each in pieces that any server or proxy will take, and shows what became of them.
import { one, show } from "../dom.js";
import { showWhen } from "../game/flags.js";

const PIECE_BYTES = 512 << 10;
// Their names must fit in one small request.
const FILES_IN_A_BATCH = 80;
const MOST_LISTED = 1000;
// Reading takes longer than sending.
const SENDING = 0.2;
const KINDS = ["added", "known", "refused", "partial", "noted"];

const form = one("#upload", HTMLFormElement);
const input = one("#files", HTMLInputElement);
const bar = one("progress", HTMLProgressElement);
const most = Number(form.dataset.most);
/** @type {Record<string, number>} */
let counts = {};

class Refusal extends Error {}

/** @param {Record<string, [text: string, record: number | null][]>} report */
function note(report) {
  for (const kind of KINDS) {
    for (const [text, record] of report[kind] ?? []) {
      if (++counts[kind] > MOST_LISTED) continue;
      const row = one(`#${kind}`, HTMLElement).appendChild(document.createElement("li"));
      row.append(record ? Object.assign(document.createElement("a"), { href: `/library/${record}`, target: "_blank", text }) : text);
    }
  }
  render(true);
}

/** @param {boolean} busy */
function render(busy, stopped = "") {
  show({ ...counts, stopped });
  showWhen({ ...counts, begun: true, busy, stopped });
}

/**
 * @param {string} path
 * @param {BodyInit} body
 */
async function post(path, body) {
  const headers = { "X-CSRFToken": form.dataset.token ?? "" };
  const response = await fetch(`${form.action}/${path}`, { method: "POST", headers, body, redirect: "error" });
  if (!response.ok) throw new Refusal((await response.json()).message);
  return response;
}

/** @param {Response} response */
async function* reportsIn(response) {
  const reader = response.body?.pipeThrough(new TextDecoderStream()).getReader();
  let rest = "";
  for (let part; (part = await reader?.read()) && !part.done; ) {
    const lines = (rest + part.value).split("\n");
    rest = lines.pop() ?? "";
    yield* lines.map((line) => JSON.parse(line));
  }
}

/**
 * @param {File[]} files
 * @param {(share: number) => void} advance
 */
async function send(files, advance) {
  const [batch, whole] = [Math.floor(Math.random() * 2 ** 31), new Blob(files)];
  for (let offset = 0; offset === 0 || offset < whole.size; offset += PIECE_BYTES) {
    const body = new FormData();
    body.set("piece", whole.slice(offset, offset + PIECE_BYTES));
    await post(`${batch}/${offset}`, body);
    advance((SENDING * offset) / (whole.size || 1));
  }
  const manifest = { files: files.map(({ name, size }) => [name, size]), rules: one("#rules", HTMLSelectElement).value };
  let done = 0;
  for await (const report of reportsIn(await post(String(batch), JSON.stringify(manifest)))) {
    if (report.message) throw new Refusal(report.message);
    ({ done } = report);
    note(report);
    advance(SENDING + ((1 - SENDING) * done) / files.length);
  }
  if (done < files.length) throw new Refusal(form.dataset.unreachable);
}

/** @param {File[]} files */
const sizeOf = (files) => files.reduce((sum, { size }) => sum + size + 1, 0);

/** @param {File[]} files */
function inBatches(files) {
  /** @type {File[][]} */
  const batches = [];
  for (const file of files) {
    const last = batches.at(-1);
    if (last && last.length < FILES_IN_A_BATCH && sizeOf(last) + file.size <= most) last.push(file);
    else batches.push([file]);
  }
  return batches;
}

form.addEventListener("submit", async (event) => {
  event.preventDefault();
  const chosen = [...(input.files ?? [])];
  const files = chosen.filter(({ size }) => size <= most);
  counts = Object.fromEntries(KINDS.map((kind) => [kind, 0]));
  for (const kind of KINDS) one(`#${kind}`, HTMLElement).replaceChildren();
  bar.value = 0;
  note({ refused: chosen.filter(({ size }) => size > most).map(({ name }) => [`${name}: ${form.dataset.tooLarge}`, null]) });
  one("#report", HTMLElement).scrollIntoView({ block: "nearest" });
  try {
    for (const batch of inBatches(files)) {
      const [before, share] = [bar.value, sizeOf(batch) / sizeOf(files)];
      await send(batch, (part) => (bar.value = before + part * share));
    }
  } catch (error) {
    // A lost connection is a TypeError, and an answer that is not ours a SyntaxError.
    if (!(error instanceof Refusal || error instanceof TypeError || error instanceof SyntaxError)) throw error;
    return render(false, error instanceof Refusal ? error.message : form.dataset.unreachable);
  }
  bar.value = 1;
  input.value = "";
  render(false);
});
showWhen({});

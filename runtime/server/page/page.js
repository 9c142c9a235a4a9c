// The chat. It is a client of the server's own API, and keeps the key and the conversation only in memory.

import { element, render } from "./markdown.js";

const ui = Object.fromEntries([...document.querySelectorAll("[id]")].map((node) => [node.id, node]));
const RETRY_MS = 1000;
const BASE_MODEL_TOKENS = 256;

let key = "";
let models = [];
let turns = [];
let images = [];
/** Stops the reply that is being written, if one is. */
let writing = null;

const chosen = () => models.find((model) => model.id === ui.model.value);

async function request(path, options = {}) {
  // A header is bytes, and the server reads a key's as UTF-8.
  const bytes = String.fromCharCode(...new TextEncoder().encode(key));
  const headers = { "Content-Type": "application/json", ...(key && { Authorization: `Bearer ${bytes}` }) };
  const response = await fetch(path, { ...options, headers }).catch((error) => {
    throw error.name === "AbortError" ? error : new Error("The server cannot be reached.");
  });
  if (response.ok) return response;
  const body = await response.json().catch(() => ({}));
  const message = body.error?.message ?? `The server answered ${response.status}.`;
  throw Object.assign(new Error(message), { status: response.status });
}

async function* events(response) {
  const reader = response.body.pipeThrough(new TextDecoderStream()).getReader();
  for (let rest = ""; ; ) {
    const { value, done } = await reader.read();
    if (done) throw new Error("The reply was cut off.");
    const lines = (rest + value).split("\n");
    rest = lines.pop();
    for (const data of lines.filter((line) => line.startsWith("data: ")).map((line) => line.slice(6))) {
      if (data === "[DONE]") return;
      const event = JSON.parse(data);
      if (event.error) throw new Error(event.error.message);
      yield event;
    }
  }
}

function askForKey() {
  ui.notice.textContent = key ? "That key is not accepted." : "This server needs its API key.";
  [ui.unlock.hidden, ui.composer.hidden] = [false, true];
  ui.key.select();
  ui.key.focus();
}

async function listModels() {
  try {
    models = (await (await request("v1/models")).json()).data.filter((model) => model.task === "generate");
  } catch (error) {
    if (error.status === 401) return askForKey();
    ui.notice.textContent = error.message;
    return void setTimeout(listModels, RETRY_MS);
  }
  const before = ui.model.value;
  ui.model.replaceChildren(...models.map(({ id }) => new Option(id, id, false, id === before)));
  ui.unlock.hidden = true;
  ui.composer.hidden = ui.model.disabled = !models.length;
  ui.notice.textContent = models.length ? "" : "No model here generates text.";
  if (models.length) showModel();
  ui.message.focus();
}

function showModel() {
  const { quality, quality_warning: warning, parent, reads_images, has_chat_template } = chosen();
  const figures = [
    quality.kl != null && `KL ${quality.kl.toPrecision(2)} nats from its source`,
    quality.top1_agreement != null && `the same top token ${(100 * quality.top1_agreement).toFixed(1)}% of the time`,
  ].filter(Boolean);
  ui.quality.textContent = [
    `${parent ? "Its base's quality" : "Quality"}: ${figures.join(", ") || "not measured"}.`,
    warning,
    !has_chat_template && "It has no chat template, so it continues your text.",
  ].filter(Boolean).join(" ");
  ui.attach.hidden = !reads_images;
}

function showImages() {
  const buttons = images.map((url, index) => {
    const remove = () => (images.splice(index, 1), showImages(), ui.message.focus());
    return element("button", { onclick: remove, title: "Remove" }, element("img", { src: url, alt: "Remove this image" }));
  });
  ui.attached.replaceChildren(...buttons);
}

function attach(files) {
  for (const file of files) {
    const reader = new FileReader();
    reader.onload = () => (images.push(reader.result), showImages());
    reader.readAsDataURL(file);
  }
}

/** Run `change`, and keep the end of the chat in view unless the reader has scrolled away from it. */
function following(change) {
  const wasAtEnd = ui.chat.scrollHeight - ui.chat.scrollTop - ui.chat.clientHeight < 40;
  change();
  if (wasAtEnd) ui.chat.scrollTop = ui.chat.scrollHeight;
}

class Reply {
  turn = { role: "assistant", content: "", reasoning_content: "" };
  thought = element("div");
  thoughts = element("details", { hidden: true }, element("summary", {}, "Thoughts"), this.thought);
  answer = element("div", { className: "answer" });
  speed = element("p", { className: "speed" });
  article = element("article", { className: "assistant", ariaBusy: "true" }, this.thoughts, this.answer, this.speed);
  started = performance.now();

  get isEmpty() {
    return !this.turn.content && !this.turn.reasoning_content;
  }

  add({ choices: [choice], usage }) {
    const text = choice?.delta?.content ?? choice?.text ?? "";
    const thought = choice?.delta?.reasoning_content ?? "";
    this.tokens = usage?.completion_tokens ?? this.tokens;
    this.isCutOff ||= choice?.finish_reason === "length";
    if (!text && !thought) return;
    this.first ??= performance.now();
    this.turn.content += text;
    this.turn.reasoning_content += thought;
    this.frame ??= requestAnimationFrame(() => this.draw());
  }

  draw() {
    this.frame = null;
    following(() => {
      this.thoughts.hidden = !this.turn.reasoning_content;
      this.thought.textContent = this.turn.reasoning_content.trim();
      this.answer.replaceChildren(...render(this.turn.content));
    });
  }

  finish(wasStopped) {
    this.draw();
    const rate = (1000 * (this.tokens - 1)) / (performance.now() - this.first);
    const notes = [
      wasStopped && "Stopped",
      this.isCutOff && "Cut off at the limit",
      this.tokens && `${this.tokens} tokens`,
      rate > 0 && `${rate.toFixed(1)} tokens/s`,
      this.first && `the first after ${((this.first - this.started) / 1000).toFixed(1)} s`,
    ];
    following(() => (this.speed.textContent = notes.filter(Boolean).join(" · ")));
    this.article.ariaBusy = "false";
  }
}

function setWriting(controller) {
  writing = controller;
  [ui.send.hidden, ui.stop.hidden] = [Boolean(writing), !writing];
  ui.message.focus();
}

async function send() {
  const [text, shown, model, chat] = [ui.message.value, images, chosen(), turns];
  if (writing || !(text.trim() || shown.length)) return;
  const parts = [...shown.map((url) => ({ type: "image_url", image_url: { url } })), { type: "text", text }];
  const turn = { role: "user", content: shown.length ? parts : text };
  const pictures = shown.map((src) => element("img", { src, alt: "An attached image" }));
  const [question, reply] = [element("article", { className: "user" }, ...pictures, text), new Reply()];
  ui.chat.append(question, reply.article);
  ui.chat.scrollTop = ui.chat.scrollHeight;
  [ui.message.value, ui.notice.textContent, images] = ["", "", []];
  showImages();
  setWriting(new AbortController());

  const [path, prompt] = model.has_chat_template
    ? ["v1/chat/completions", { messages: [...chat, turn] }]
    : ["v1/completions", { prompt: text, max_tokens: BASE_MODEL_TOKENS }];
  const body = JSON.stringify({ model: model.id, ...prompt, stream: true, stream_options: { include_usage: true } });
  let failure;
  try {
    for await (const event of events(await request(path, { method: "POST", body, signal: writing.signal }))) reply.add(event);
  } catch (error) {
    failure = error;
  }
  const wasStopped = writing.signal.aborted;
  reply.finish(wasStopped);
  setWriting(null);
  if (chat !== turns) return;
  if (failure && reply.isEmpty) {
    // Nothing came of it, so the message goes back to be sent again.
    question.remove();
    reply.article.remove();
    [ui.message.value, images] = [text + ui.message.value, [...shown, ...images]];
    showImages();
  } else {
    chat.push(turn, reply.turn);
  }
  if (failure?.status === 401) return askForKey();
  if (failure?.status === 404) await listModels();
  if (failure && !wasStopped) ui.notice.textContent = failure.message;
}

ui.composer.onsubmit = (event) => (event.preventDefault(), send());
ui.unlock.onsubmit = (event) => (event.preventDefault(), (key = ui.key.value.trim()), listModels());
ui.message.onkeydown = (event) => {
  const hasKeyboard = !matchMedia("(pointer: coarse)").matches;
  if (event.key === "Enter" && hasKeyboard && !event.shiftKey && !event.isComposing) event.preventDefault(), send();
};
ui.message.onpaste = ({ clipboardData }) => void (chosen().reads_images && attach(clipboardData.files));
ui.attach.onclick = () => ui.file.click();
ui.file.onchange = () => (attach(ui.file.files), (ui.file.value = ""), ui.message.focus());
ui.model.onchange = showModel;
ui.stop.onclick = () => writing?.abort();
ui.clear.onclick = () => {
  writing?.abort();
  [turns, ui.notice.textContent] = [[], ""];
  ui.chat.replaceChildren();
  ui.message.focus();
};
document.onkeydown = (event) => void (event.key === "Escape" && writing?.abort());

listModels();

// Code, bold text and headings of a model's Markdown. The rest stays as written, and none of it is parsed as HTML.

const FENCE = /^ {0,3}```[^\n`]*\n([^]*?)(?:^ {0,3}``` *(?:\n|$)|(?![^]))/m;
const INLINE = /`([^`\n]+)`|\*\*(\S[^*\n]*)\*\*|^#{1,6} (.+)/m;

export function element(tag, properties = {}, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

function inline(text) {
  return text.split(INLINE).flatMap((part, index) => {
    const tag = [null, "code", "strong", "strong"][index % 4];
    return part ? [tag ? element(tag, {}, part) : part] : [];
  });
}

/** The nodes and strings that show `text`. A block of code may still be open. */
export function render(text) {
  return text
    .split(FENCE)
    .flatMap((part, index) => (index % 2 ? [element("pre", { tabIndex: 0 }, element("code", {}, part))] : inline(part)));
}

// Readline's keys, on a textarea.
let killed = "";

/** @type {(text: string, caret: number) => number} */
const wordStart = (text, caret) => text.slice(0, caret).trimEnd().search(/\S*$/);
/** @type {(text: string, caret: number) => number} */
const wordEnd = (text, caret) => caret + (text.slice(caret).match(/^\s*\S*/)?.[0].length ?? 0);

/** @type {(input: HTMLTextAreaElement, start: number, end: number, text: string) => void} */
export function replaceRange(input, start, end, text) {
  input.setRangeText(text, start, end, "end");
  input.dispatchEvent(new Event("input"));
}

/**
 * Returns the action for each key, given what the input holds now.
 * @param {HTMLTextAreaElement} input
 */
export function editingKeys(input) {
  const { value, selectionStart: caret } = input;
  /** @param {number} position */
  const moveTo = (position) => () => input.setSelectionRange(position, position);
  /** @type {(start: number, end: number) => () => void} */
  const kill = (start, end) => () => {
    killed = value.slice(start, end);
    replaceRange(input, start, end, "");
  };
  return {
    "Ctrl+a": moveTo(0),
    "Ctrl+e": moveTo(value.length),
    "Ctrl+b": moveTo(Math.max(caret - 1, 0)),
    "Ctrl+f": moveTo(caret + 1),
    "Alt+b": moveTo(wordStart(value, caret)),
    "Alt+f": moveTo(wordEnd(value, caret)),
    "Ctrl+u": kill(0, caret),
    "Ctrl+k": kill(caret, value.length),
    "Ctrl+w": kill(wordStart(value, caret), caret),
    "Alt+Backspace": kill(wordStart(value, caret), caret),
    "Alt+d": kill(caret, wordEnd(value, caret)),
    "Ctrl+d": () => replaceRange(input, caret, caret + 1, ""),
    "Ctrl+y": () => replaceRange(input, caret, input.selectionEnd, killed),
  };
}

export class History {
  position = 0;
  draft = "";

  /** @param {string[]} lines */
  constructor(lines) {
    this.lines = lines;
    this.rewind();
  }

  rewind() {
    this.position = this.lines.length;
  }

  /** @param {string} line */
  add(line) {
    if (line.trim() && line !== this.lines.at(-1)) this.lines.push(line);
    this.rewind();
  }

  /**
   * What was being typed comes back after the newest line.
   * @param {number} by
   * @param {string} typed
   */
  move(by, typed) {
    if (this.position === this.lines.length) this.draft = typed;
    this.position = Math.min(Math.max(this.position + by, 0), this.lines.length);
    return this.lines[this.position] ?? this.draft;
  }

  /**
   * The newest line that holds `text`, after skipping some.
   * @param {string} text
   * @param {number} skip
   */
  find(text, skip) {
    const found = text ? [...new Set(this.lines.toReversed())].filter((line) => line.includes(text)) : [];
    return found[Math.min(skip, found.length - 1)] ?? "";
  }
}

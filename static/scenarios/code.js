// CodeMirror, loaded after the page. It lives in a shadow root, where its styles pass the content security policy.
import { gettext } from "../base/i18n.js";
import * as cm from "../vendor/codemirror/codemirror.js";
import { PHRASES } from "./code_phrases.js";
import { post } from "./requests.js";

/**
 * @typedef {object} Handlers
 * @property {(text: string) => void} edited
 * @property {(answer: TextCheck, text: string) => void} checked
 * @property {() => unknown} save
 * @property {() => unknown} apply
 * @property {() => unknown} close
 * @property {(isForced: boolean) => unknown} quit
 */

/** @type {import("@codemirror/state").StateEffectType<number[]>} */
const highlight = cm.StateEffect.define();
const highlightedLine = cm.Decoration.line({ class: "lit" });
const highlightedLines = cm.StateField.define({
  create: () => cm.Decoration.none,
  update(highlighted, { effects, changes, state }) {
    const numbers = effects.find((effect) => effect.is(highlight))?.value;
    if (!numbers) return highlighted.map(changes);
    return cm.Decoration.set(
      numbers.map((number) => highlightedLine.range(state.doc.line(number).from)),
      true,
    );
  },
  provide: (field) => cm.EditorView.decorations.from(field),
});

/** @param {import("@codemirror/autocomplete").CompletionContext} context */
async function completions({ state, pos, explicit }) {
  const word = state.sliceDoc(state.doc.lineAt(pos).from, pos).match(/[\w./-]*$/)?.[0] ?? "";
  if (!explicit && !/^[a-z]/i.test(word)) return null;
  const from = pos - word.length;
  const around = { before: state.sliceDoc(0, from), below: state.sliceDoc(state.doc.lineAt(pos).to) };
  /** @type {{ options: import("@codemirror/autocomplete").Completion[] }} */
  const { options } = await post("/editor/complete", around).catch(() => ({ options: [] }));
  /**
   * A word that is already whole gets no list, so that Enter starts a new line.
   * @param {string} typed
   */
  const isUnfinished = (typed) => /^[\w./-]*$/.test(typed) && !options.some(({ label }) => label === typed);
  return explicit || isUnfinished(word) ? { from, options, validFor: isUnfinished } : null;
}

/** @param {Handlers["checked"]} onChecked */
function checker(onChecked) {
  return cm.linter(
    async ({ state: { doc } }) => {
      /** @type {TextCheck} */
      const answer = await post("/editor/check", { text: doc.toString() }).catch(() => ({ problems: [] }));
      onChecked(answer, doc.toString());
      return answer.problems.map(({ line, message }) => {
        const { from, to, text } = doc.line(Math.min(Math.max(line, 1), doc.lines));
        return { from: from + Math.max(text.search(/\S/), 0), to, message, severity: "error" };
      });
    },
    { delay: 700 },
  );
}

// Left to itself, Chromium types over coloured text with an inline style, which the content security policy reports.
const typingOverSelection = cm.EditorView.domEventHandlers({
  beforeinput({ inputType, data }, view) {
    if (inputType !== "insertText" || !data || view.state.selection.main.empty) return false;
    view.dispatch(view.state.replaceSelection(data), { userEvent: "input.type", scrollIntoView: true });
    return true;
  },
});

/**
 * CodeMirror keeps a key from the browser when its command returns true.
 * @param {() => unknown} action
 */
const handledBy = (action) => () => {
  action();
  return true;
};

/** @type {import("@codemirror/state").Extension} */
const NO_KEYS = [];
const SAMPLE = "kind: Pod\nspec:\n  containers:\n  - name: web\n    resources: {}\n";

export class CodeEditor {
  /** @type {EditorDocument | undefined} */
  entry;
  #states = new WeakMap(); // by document, so that each tab keeps its cursor and its undo history
  #vimKeys = new cm.Compartment();
  /** @type {Promise<import("@codemirror/state").Extension> | undefined} */
  #vim;
  #wantsVim = false;
  #host;

  /**
   * @param {HTMLElement} host
   * @param {Handlers} on
   */
  constructor(host, on) {
    const root = host.attachShadow({ mode: "open" });
    const styles = Object.assign(document.createElement("link"), {
      rel: "stylesheet",
      href: new URL("code.css", import.meta.url),
    });
    this.styled = new Promise((resolve) => styles.addEventListener("load", resolve));
    root.append(styles);
    this.on = on;
    this.#host = host;
    this.view = new cm.EditorView({ root, parent: root });
  }

  /** The first document is slow to open. With none to show yet, a sample takes that time, and not a later command. */
  warmUp() {
    this.view.setState(cm.EditorState.create({ doc: SAMPLE, extensions: this.#extensions(true) }));
    this.#host.style.display = "block";
    this.view.coordsAtPos(0); // which measures it
    this.#host.style.display = "";
    this.view.setState(cm.EditorState.create());
  }

  /** @param {boolean} isChecked */
  #extensions(isChecked) {
    const keys = [
      { key: "Mod-s", run: handledBy(this.on.save) },
      { key: "Mod-Enter", run: handledBy(this.on.apply) },
      { key: "Tab", run: cm.acceptCompletion },
      cm.indentWithTab,
    ];
    return [
      this.#vimKeys.of(NO_KEYS),
      cm.keymap.of([...keys, ...cm.defaultKeymap, ...cm.historyKeymap, ...cm.searchKeymap, ...cm.lintKeymap]),
      [cm.lineNumbers(), cm.history(), cm.drawSelection(), cm.yaml(), cm.syntaxHighlighting(cm.classHighlighter)],
      [highlightedLines, typingOverSelection, cm.EditorState.phrases.of(PHRASES)],
      isChecked ? [cm.autocompletion({ override: [completions], icons: false }), checker(this.on.checked)] : [],
      cm.EditorView.contentAttributes.of({
        "aria-label": gettext("Editor. Press Escape and then Tab to leave it."),
        tabindex: "0",
      }),
      cm.EditorView.updateListener.of(({ docChanged, state }) => docChanged && this.on.edited(state.doc.toString())),
    ];
  }

  /**
   * @param {EditorDocument} entry
   * @param {boolean} isChecked
   */
  show(entry, isChecked) {
    if (entry !== this.entry) {
      if (this.entry) this.#states.set(this.entry, this.view.state);
      this.entry = entry;
      this.view.setState(
        this.#states.get(entry) ?? cm.EditorState.create({ doc: entry.text, extensions: this.#extensions(isChecked) }),
      );
    }
    if (!this.view.state.doc.eq(this.view.state.toText(entry.text))) this.replace(entry.text);
  }

  /** @param {string} text */
  replace(text) {
    this.view.dispatch({ changes: { from: 0, to: this.view.state.doc.length, insert: text } });
  }

  get line() {
    return this.view.state.doc.lineAt(this.view.state.selection.main.head).number;
  }

  revealCursor() {
    if (this.view.hasFocus) this.view.dispatch({ scrollIntoView: true });
  }

  /** @param {[first: number, last: number][]} ranges */
  highlight(ranges, { moveCursor = false } = {}) {
    const { doc } = this.view.state;
    const numbers = ranges
      .flatMap(([first, last]) => Array.from({ length: last - first + 1 }, (_, index) => first + index))
      .filter((number) => number >= 1 && number <= doc.lines);
    // Any dispatch lays the page out.
    if (numbers.length || this.view.state.field(highlightedLines, false)?.size)
      this.view.dispatch({ effects: highlight.of(numbers) });
    if (!numbers.length) return;
    const { from, to } = doc.line(numbers[0]);
    if (moveCursor) this.view.dispatch({ selection: { anchor: to } });
    // CodeMirror's own scrolling would also move the page, away from the stage on a phone.
    const { scrollDOM, defaultLineHeight } = this.view;
    const linesAbove = Math.max(Math.floor((scrollDOM.clientHeight / defaultLineHeight - numbers.length) / 2), 0);
    scrollDOM.scrollTo({ top: this.view.lineBlockAt(from).top - linesAbove * defaultLineHeight });
  }

  loadVim() {
    this.#vim ??= import("../vendor/codemirror/vim.js").then(({ Vim, vim }) => {
      /** @type {[name: string, prefix: string, action: (isForced: boolean) => unknown][]} */
      const commands = [
        ["write", "w", this.on.save],
        ["wq", "wq", this.on.close],
        ["xit", "x", this.on.close],
        ["quit", "q", this.on.quit],
      ];
      // An action may close the tab, and Vim still needs its state until it has handled the key.
      for (const [name, prefix, action] of commands)
        Vim.defineEx(name, prefix, (_, { input }) => queueMicrotask(() => action(input.endsWith("!"))));
      Vim.map("ZZ", ":wq<CR>", "normal");
      return vim({ status: true });
    });
    return this.#vim;
  }

  /**
   * For the tab that is shown.
   * @param {boolean} isOn
   */
  async useVim(isOn) {
    this.#wantsVim = isOn;
    const keys = isOn ? await this.loadVim() : NO_KEYS;
    if (this.#wantsVim === isOn && this.#vimKeys.get(this.view.state) !== keys)
      this.view.dispatch({ effects: this.#vimKeys.reconfigure(keys) });
  }
}

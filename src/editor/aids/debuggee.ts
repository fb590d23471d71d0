// The code that a watch runs inside the person's program, in each language that it knows.
//
// `write` turns a value into the plain data of aids/compare/value.ts. It only looks: an iterator is
// not run, since that would use it up. Of an object in a collection it leaves out the large fields,
// such as a beam's reference to its grid. Debuggers cut long strings short and escape others, so
// `piece` gives a known length of the JSON, percent-encoded.
import type * as vscode from "vscode";
import { Refusal } from "../commands/messages";

/** debugpy shows 65,536 characters of a string, and the JavaScript debugger 100,000. */
export const PIECE = 60_000;

/** Each function gives an expression of the language. Those that reply do so as "number:text;". */
export interface Language {
  /** Replies with the length of the value's text, and its piece from `start`. */
  piece(expression: string, start: number): string;
  /** Leaves an observer in the program, which remembers every value that it has been shown. */
  startObserving(expression: string): string;
  /** A breakpoint's condition: true if the value is one that the observer has not seen. */
  isNew(expression: string, line: number): string;
  /** Replies with the line that ran before the new value: 0 if none is known, -1 if there is no new value. */
  readonly takeLine: string;
}

const PYTHON = `
import enum, json, numbers, sys, urllib.parse
def write(value, depth):
    if isinstance(value, enum.Enum):
        return value.value if isinstance(value.value, str) else value.name
    if hasattr(value, "tolist"):
        value = value.tolist()
    if value is None or isinstance(value, (str, int)):
        return value
    if isinstance(value, complex):
        return [value.real, value.imag]
    if isinstance(value, numbers.Number):
        return float(value) if abs(value) < 1e15 else str(value)
    entries = lambda pairs: {"entries": [[write(k, depth + 1), write(v, depth + 1)] for k, v in pairs]}
    if hasattr(value, "items"):
        return entries(value.items())
    if isinstance(value, (set, frozenset)) and depth == 0:
        return entries((item, True) for item in value)
    if hasattr(value, "__len__") and hasattr(value, "__iter__") and not hasattr(value, "_fields"):
        return [write(item, depth + 1) for item in value]
    names = getattr(value, "_fields", None) or getattr(value, "__dict__", None) or getattr(value, "__slots__", ())
    fields = [(name, getattr(value, name, None)) for name in names if depth < 4]
    return entries(field for field in fields if not hasattr(field[1], "__len__") or len(field[1]) <= 4)
def text(value):
    if value is None or isinstance(value, numbers.Number):
        raise TypeError("it is %r, and no collection" % (value,))
    return json.dumps(write(value, 0), separators=(",", ":"))
def piece(value, start):
    whole = urllib.parse.quote(text(value), safe="[]{},: #|")
    return "%d:%s;" % (len(whole), whole[start:start + ${PIECE}])
class Observer:
    def __init__(self, expression):
        self.code, self.seen, self.line, self.found = compile(expression.strip(), "", "eval"), set(), 0, -1
    def is_new(self, line):
        frame = sys._getframe(1)
        try:
            key = hash(text(eval(self.code, {**frame.f_globals, **frame.f_locals})))
        except Exception:
            return False
        before, self.line = self.line, line
        if key in self.seen:
            return False
        self.seen.add(key)
        self.found = before
        return True
    def take_line(self):
        found, self.found = self.found, -1
        return "%d:;" % found
def observe(expression):
    sys.energize_grid = Observer(expression)
    return "0:;"
`;

const JAVASCRIPT = `(() => {
  const write = (value, depth) => {
    if (typeof value === "bigint") return Number(value);
    if (typeof value === "function" || typeof value === "symbol") return null;
    if (typeof value !== "object" || value === null) return value;
    const entries = (pairs) => ({ entries: pairs.map((pair) => pair.map((each) => write(each, depth + 1))) });
    if (value.get && value.entries) return entries([...value.entries()]);
    if (value.has && value[Symbol.iterator] && depth === 0) return entries([...value].map((item) => [item, true]));
    if (value[Symbol.iterator] && !value.next) return [...value].map((item) => write(item, depth + 1));
    const isSmall = ([, field]) => depth === 0 || !((field?.length ?? field?.size) > 4);
    return entries(depth < 4 ? Object.entries(value).filter(isSmall) : []);
  };
  const text = (value) => {
    if (typeof value !== "string" && (typeof value !== "object" || value === null))
      throw new TypeError("it is " + typeof value + ", and no collection");
    return JSON.stringify(write(value, 0));
  };
  const hashOf = (text) => {
    let hash = 0;
    for (let at = 0; at < text.length; at++) hash = (hash * 131 + text.charCodeAt(at)) % 35184372088777;
    return hash;
  };
  const seen = new Set();
  let [last, found] = [0, -1];
  return {
    piece(value, start) {
      const whole = text(value).replace(/[^ -~]+|["%;\\\\]/g, encodeURIComponent).replace(/'/g, "%27");
      return whole.length + ":" + whole.slice(start, start + ${PIECE}) + ";";
    },
    isNew(read, line) {
      let key;
      try { key = hashOf(text(read())); } catch { return false; }
      const before = last;
      last = line;
      if (seen.has(key)) return false;
      seen.add(key);
      found = before;
      return true;
    },
    takeLine() {
      const reply = found + ":;";
      found = -1;
      return reply;
    },
  };
})()`;

/** Its own namespace keeps the script from a program's variables named `len` or `map`, and them from it. */
const inPython = (name: string): string =>
  `(lambda names: __import__("builtins").exec(${JSON.stringify(PYTHON)}, names) or names["${name}"])({})`;
const PYTHON_OBSERVER = '__import__("sys").energize_grid';
const JAVASCRIPT_OBSERVER = 'globalThis[Symbol.for("energizeGrid")]';

const LANGUAGES: readonly (Language & { readonly debuggers: RegExp })[] = [
  {
    debuggers: /^(?:debugpy|python)$/,
    piece: (expression, start) => `${inPython("piece")}((${expression}), ${start})`,
    startObserving: (expression) => `${inPython("observe")}(${JSON.stringify(expression)})`,
    isNew: (_, line) => `${PYTHON_OBSERVER}.is_new(${line})`,
    takeLine: `${PYTHON_OBSERVER}.take_line()`,
  },
  {
    debuggers: /^(?:pwa-)?(?:node|chrome|msedge)$/,
    piece: (expression, start) => `${JAVASCRIPT}.piece((${expression}), ${start})`,
    startObserving: () => `(${JAVASCRIPT_OBSERVER} = ${JAVASCRIPT}, "0:;")`,
    isNew: (expression, line) => `${JAVASCRIPT_OBSERVER}.isNew(() => (${expression}), ${line})`,
    takeLine: `${JAVASCRIPT_OBSERVER}.takeLine()`,
  },
];

export function languageOf({ type }: vscode.DebugSession): Language {
  const language = LANGUAGES.find(({ debuggers }) => debuggers.test(type));
  if (language) return language;
  throw new Refusal(
    "Only the Python and JavaScript debuggers can be made to give a value whole. Print your tiles instead, and run Compare My Tiles.",
  );
}

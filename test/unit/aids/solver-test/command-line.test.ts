import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { homedir } from "node:os";
import fc from "fast-check";
import {
  asShellWord,
  callOf,
  pathsIn,
  withPaths,
} from "../../../../src/aids/solver-test/node/command-line";

const isWindows = process.platform === "win32";

describe("withPaths", () => {
  const intoCopy = (path) => path.replace(/^(\/my proj|C:[\\/]+my proj)/, "$1 copy");
  const posix = [
    [String.raw`node /my\ proj/d.js 2>&1|tail -n $N`, "node '/my proj copy/d.js' 2>&1|tail -n $N"],
    [`node /'my proj'/"d.js"<'/my proj/in'`, "node '/my proj copy/d.js'<'/my proj copy/in'"],
    [String.raw`cc /my\ proj/*.c && ./a.out {}`, String.raw`cc /my\ proj\ copy/*.c && ./a.out {}`],
    [
      `A=lib:"/my proj" run --in="/my proj/in"`,
      "A='lib:/my proj copy' run --in='/my proj copy/in'",
    ],
    [`echo "a; /my proj" $(pwd) # /my\\ proj`, `echo "a; /my proj" $(pwd) # /my\\ proj`],
    ["echo ${} 'a", "echo ${} 'a"],
  ].map((row) => ["sh", ...row]);
  const windows = [
    [
      "cmd",
      String.raw`node "C:\my proj\d.js" 2>&1 ^& $x`,
      String.raw`node "C:\my proj copy\d.js" 2>&1 ^& $x`,
    ],
    ["cmd", String.raw`set "A=C:\my proj"&& run`, String.raw`set "A=C:\my proj copy"&& run`],
    [
      "pwsh",
      String.raw`& C:\py\python.exe 'C:\my proj\d.py'`,
      String.raw`& C:\py\python.exe 'C:\my proj copy\d.py'`,
    ],
    ["bash", String.raw`node /c/my\ proj/d.js`, "node 'c:/my proj copy/d.js'"],
  ];
  for (const [shell, line, expected] of isWindows ? windows : posix) {
    it(`changes only the paths in ${line}`, () => {
      const change = (path) => intoCopy(path.replace(/^c:/, "C:")).replace(/^C:\//, "c:/");
      assert.equal(withPaths({ line, shell }, ".", change), expected);
    });
  }

  it("knows the home folder", () => {
    const paths = pathsIn({ line: "~/a $HOME/b", shell: "sh" }, ".");
    assert.deepEqual(paths, [`${homedir()}/a`, `${homedir()}/b`]);
  });

  it("writes any path so that the shell reads it back", function () {
    if (isWindows) this.skip();
    const name = fc.string({
      unit: fc.constantFrom(..."a é'\"\\$`!&;|<>()*?#~={}[]"),
      minLength: 1,
    });
    const names = fc.sample(name, { seed: 1, numRuns: 60 });
    const line = `printf '%s\\n' ${names.map((each) => asShellWord(`/own/${each}`)).join(" ")}`;
    const moved = withPaths({ line }, ".", (path) => path.replace(/^\/own/, "/copy"));
    const printed = execFileSync("/bin/sh", ["-c", moved], { encoding: "utf8" });
    assert.equal(printed, names.map((each) => `/copy/${each}\n`).join(""));
  });
});

describe("callOf", () => {
  const call = (variables) => ({ variables, words: ["python", "day 6.py", "2"] });
  for (const [shell, line, expected] of [
    ["sh", String.raw`A=$B time python day\ 6.py 2 < in.txt`, call({ A: "b=c" })],
    ["cmd", 'set PYTHONPATH=.&& python "day 6.py" 2', call({ PYTHONPATH: "." })],
    ["cmd", 'set A=%B%;.&& python "day 6.py" 2', call({ A: "b=c;." })],
    ["pwsh", "& python 'day 6.py' 2", call({})],
    ["sh", "tsc && node day6.js", undefined],
    ["sh", "python day6.py | tail", undefined],
  ]) {
    it(`reads ${line}`, () => assert.deepEqual(callOf({ line, shell }, { B: "b=c" }), expected));
  }
});

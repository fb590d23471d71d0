/** What follows a file's name in the common tracebacks. */
const LINE = /^(?::|:line |(?<python>", line ))(?<line>\d+)/;
const BEFORE_NAME = /(?:^|[\s\\/"(])$/;

/** The line of the file `name` at which a traceback says that a program crashed, counted from one. */
export function crashLine(traceback: string, name: string): number | undefined {
  const pieces = traceback.split(name);
  const places = pieces
    .slice(1)
    .filter((_, before) => BEFORE_NAME.test(pieces[before]))
    .map((after) => LINE.exec(after)?.groups)
    .filter((place) => place !== undefined);
  // Python alone lists the innermost call last.
  const innermost = places.findLast(({ python }) => python) ?? places.at(0);
  return innermost && Number(innermost.line);
}

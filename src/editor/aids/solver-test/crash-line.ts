/** The line of the file `name` at which a traceback says that a program crashed, counted from one. */
export function crashLine(traceback: string, name: string): number | undefined {
  const places = [...traceback.matchAll(/([^\\/"(\n]+?)(:|:line |", line )(\d+)/g)].filter(
    ([, path]) => path === name || path.endsWith(` ${name}`),
  );
  // Python alone lists the innermost call last.
  const innermost = places.findLast(([, , link]) => link === '", line ') ?? places.at(0);
  return innermost && Number(innermost[3]);
}

/** Calls `compute` on first use only. */
export function lazy<Value>(compute: () => Value): () => Value {
  let held: { value: Value } | undefined;
  return () => (held ??= { value: compute() }).value;
}

/** Keeps the latest result only: a run over a large grid is too big to keep many. */
export function latest<Input, Value>(compute: (input: Input) => Value): (input: Input) => Value {
  let held: { key: string; value: Value } | undefined;
  return (input) => {
    const key = JSON.stringify([input]);
    if (held?.key !== key) held = { key, value: compute(input) };
    return held.value;
  };
}

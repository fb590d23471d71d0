/** Adds `key` to `seen`, and says whether it was missing before. */
export function addIfNew<Key>(seen: Set<Key>, key: Key): boolean {
  if (seen.has(key)) return false;
  seen.add(key);
  return true;
}

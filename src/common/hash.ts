/** Seeds and backups depend on these numbers, which must be the same in every release. */
export function fnv1a(text: string): number {
  let hash = 0x811c9dc5;
  for (let index = 0; index < text.length; index++) {
    hash = Math.imul(hash ^ text.charCodeAt(index), 0x01000193);
  }
  return hash;
}

/** Tells one piece of stored data from another. What JSON cannot hold counts as nothing. */
export function checksumOf(...data: unknown[]): number {
  try {
    return fnv1a(JSON.stringify(data)) >>> 0;
  } catch {
    return 0;
  }
}

interface LayoutSource {
  keyboard?: { getLayoutMap(): Promise<ReadonlyMap<string, string>> };
}

/** What is printed on each key: from the browser where it tells, and from keys as they are pressed. */
export function watchKeyLabels(learned: () => void): ReadonlyMap<string, string> {
  const labels = new Map<string, string>();
  (navigator as LayoutSource).keyboard?.getLayoutMap().then(
    (layout) => {
      for (const [code, label] of layout) labels.set(code, label);
      learned();
    },
    () => undefined,
  );
  addEventListener(
    'keydown',
    ({ code, key, shiftKey, altKey }) => {
      if (/^\S$/.test(key) && !shiftKey && !altKey) labels.set(code, key);
    },
    { capture: true },
  );
  return labels;
}

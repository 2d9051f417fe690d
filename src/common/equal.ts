/** Whether two pieces of plain data are alike throughout, in whatever order their keys come. */
export function isSameData(one: unknown, other: unknown): boolean {
  if (one === other) return true;
  if (typeof one !== 'object' || typeof other !== 'object' || !one || !other) return false;
  return Object.keys({ ...one, ...other }).every((key) =>
    isSameData(Reflect.get(one, key), Reflect.get(other, key)),
  );
}

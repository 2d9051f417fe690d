import { isSameList } from './lists';

/** Gives a pure function's last result again, for as long as it is given the very same arguments. */
export function remembering<Given extends readonly unknown[], Result>(
  compute: (...given: Given) => Result,
): (...given: Given) => Result {
  let last: { given: Given; result: Result } | undefined;
  return (...given) => {
    if (!last || !isSameList(given, last.given)) last = { given, result: compute(...given) };
    return last.result;
  };
}
/** Whether two pieces of plain data are alike throughout, in whatever order their keys come. */
export function isSameData(one: unknown, other: unknown): boolean {
  if (one === other) return true;
  if (typeof one !== 'object' || typeof other !== 'object' || !one || !other) return false;
  return Object.keys({ ...one, ...other }).every((key) =>
    isSameData(Reflect.get(one, key), Reflect.get(other, key)),
  );
}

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

import * as v from 'valibot';

/** The shape of something that is stored. Changing the shape means a new version. */
export interface Format<T> {
  version: number;
  schema: v.GenericSchema<unknown, T>;
}

export function wholeNumber(low: number, high = Number.MAX_SAFE_INTEGER): v.GenericSchema<number> {
  return v.pipe(v.number(), v.integer(), v.minValue(low), v.maxValue(high));
}

export const ZERO_TO_ONE = v.pipe(v.number(), v.minValue(0), v.maxValue(1));

export function listOf<T>(
  item: v.GenericSchema<unknown, T>,
  shortest: number,
  longest = shortest,
): v.GenericSchema<unknown, T[]> {
  return v.pipe(v.array(item), v.minLength(shortest), v.maxLength(longest));
}

export function textUpTo(length: number): v.GenericSchema<string> {
  return v.pipe(v.string(), v.maxLength(length));
}

/** Version 1 kept open confirmations among a program's dialogs. They open closed. */
export function closedDialog(...kinds: string[]): v.GenericSchema<unknown, null> {
  return v.pipe(
    v.object({ kind: v.picklist(kinds) }),
    v.transform(() => null),
  );
}

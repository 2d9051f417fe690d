/* Dates are YYYY-MM-DD. They are counted in UTC, where no day has 23 hours or 25. */

const DAY_MS = 86_400_000;

/** Days since 1970. NaN for a date that does not exist. */
export function dayNumber(date: string): number {
  const day = Date.parse(`${date}T00:00Z`) / DAY_MS;
  return Number.isNaN(day) || dateOfDay(day) !== date ? NaN : day;
}

export function dateOfDay(day: number): string {
  return new Date(day * DAY_MS).toISOString().slice(0, 10);
}

export function dateText(date: string, parts: Intl.DateTimeFormatOptions): string {
  return new Intl.DateTimeFormat('en-GB', { ...parts, timeZone: 'UTC' }).format(
    dayNumber(date) * DAY_MS,
  );
}

export const FILE_PREFIX = 'file/';
export const DAMAGED_PREFIX = 'damaged/';
export const SAVE_PREFIX = 'save/';
/** A kiosk's visitors have saves of their own, and never meet the owner's. */
export const VISITORS_PREFIX = 'kiosk/save/';

/** Whether a document may be too large to read at every start. */
export function isLarge(key: string): boolean {
  return key.startsWith(FILE_PREFIX) || key.startsWith(DAMAGED_PREFIX);
}

/** The program that a key of a save belongs to. */
export function savedProgramId(key: string): string | undefined {
  return /^(?:kiosk\/)?save\/([^?]+)/.exec(key)?.[1];
}

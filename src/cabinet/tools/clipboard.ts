/** Safari allows a copy only during the click or key press, so nothing may be awaited before it. */
export async function copy(text: string): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    return false;
  }
}

/** An iPhone has no fullscreen for pages. */
export function canGoFullscreen(): boolean {
  return document.fullscreenEnabled;
}

export function isFullscreen(): boolean {
  return Boolean(document.fullscreenElement);
}

/** A browser may refuse, and then the page simply goes on filling its window. */
export function setFullscreen(wanted: boolean): void {
  if (!canGoFullscreen() || wanted === isFullscreen()) return;
  const change = wanted ? document.documentElement.requestFullscreen() : document.exitFullscreen();
  change.catch(() => undefined);
}

/**
 * Keeps the player above a phone's own keyboard. Android makes the window smaller for it, but an
 * iPhone lays it over the page, and pans.
 */
export function fitVisualViewport(player: HTMLElement): void {
  const view = visualViewport;
  if (!view) return;
  const follow = (): void => {
    // Someone who has zoomed in wants to see less of the page, and not a smaller page.
    const isCovered = view.scale < 1.01 && view.height < document.documentElement.clientHeight - 1;
    player.classList.toggle('covered', isCovered);
    player.style.top = isCovered ? `${view.offsetTop}px` : '';
    player.style.height = isCovered ? `${view.height}px` : '';
  };
  for (const type of ['resize', 'scroll']) view.addEventListener(type, follow);
}

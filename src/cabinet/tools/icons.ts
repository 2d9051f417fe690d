import { svg } from './dom';

/** Strokes on a 24 x 24 grid. */
const PATHS = {
  home: 'M3.5 11.5 12 4l8.5 7.5M6 10v10h4.5v-5.5h3V20H18V10',
  sound: 'M4 10v4h3l5 4V6l-5 4zM15.5 9.5a3.5 3.5 0 0 1 0 5M18 7a7 7 0 0 1 0 10',
  muted: 'M4 10v4h3l5 4V6l-5 4zM16 9.5l5 5M21 9.5l-5 5',
  picture: 'M4 5h16v14H4zM4 16l5-5 4 4 2.5-2.5L20 17M15.5 8.8v.2',
  help: 'M8.5 9a3.5 3.5 0 1 1 5.2 3c-1.1.7-1.7 1.3-1.7 2.7M12 18.5v.2',
  fullscreen: 'M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5',
  kiosk: 'M7 3h10v5l2 5v8H5v-8l2-5zM9.5 6.5h5v4h-5zM5 14h14',
  leave: 'M14 4H5v16h9M10 12h11M17.5 8.5 21 12l-3.5 3.5',
  questions: 'M6 3h8l5 5v13H6zM14 3v5h5M12.5 11.5v6M9.5 14.5h6',
  more: 'M4 7h16M4 12h16M4 17h16',
  keyboard: 'M2.5 6h19v12h-19zM6 9.5h.2M10 9.5h.2M14 9.5h.2M18 9.5h.2M7.5 14.5h9',
  screen: 'M3 4.5h18v12H3zM12 16.5V20M8 20h8M6.5 10V8H9M17.5 11v2H15',
  back: 'M14.5 5.5 8 12l6.5 6.5',
  undo: 'M9 5 4.5 9.5 9 14M4.5 9.5H14a5 5 0 0 1 0 10h-3',
  close: 'M6 6l12 12M18 6 6 18',
} as const;

export function icon(name: keyof typeof PATHS): SVGElement {
  return svg(
    'svg',
    { viewBox: '0 0 24 24', class: `icon icon-${name}`, 'aria-hidden': 'true' },
    svg('path', { d: PATHS[name] }),
  );
}

import smallSource from '../../../roms-fonts/st-small.txt?raw';
import systemSource from '../../../roms-fonts/st.txt?raw';
import { drawText, type Font } from '../../display/font';
import { checker, CLEAR, type Framebuffer } from '../../display/framebuffer';
import { rect, type Point, type Rect } from '../../display/geometry';
import { textFace } from '../../display/text-face';
import type { TextStyle } from '../../ui/nodes';

export const DISPLAY = {
  kind: 'crt' as const,
  width: 320,
  height: 200,
  pixelAspect: 0.92,
  border: { width: 10, height: 14 },
};
export const CELL = 8;
export const MENU_BAR = rect(0, 0, 320, 11);
export const WORK_AREA = rect(0, 11, 320, 189);

export const WHITE = 0;
export const GREEN = 2;
export const BLACK = 15;

export const SYSTEM_FONT = textFace(
  systemSource,
  () => import('../../../roms-fonts/st-extra.txt?raw'),
);
export const SMALL_FONT = textFace(
  smallSource,
  () => import('../../../roms-fonts/st-small-extra.txt?raw'),
);

export function fontFor({ tiny }: TextStyle): Font {
  return tiny ? SMALL_FONT : SYSTEM_FONT;
}

/** Prints with GEM's effects: light text is masked, and bold text is thickened by a pixel. */
export function print(
  target: Framebuffer,
  at: Point,
  text: string,
  colour: number,
  style: TextStyle = {},
): void {
  const font = fontFor(style);
  const paint = style.grey ? checker(colour, CLEAR) : colour;
  drawText(target, font, at, text, paint, { smear: style.bold === true && !style.tiny });
  if (style.underline)
    target.fill(rect(at.x, at.y + font.height - 1, text.length * font.width, 1), paint);
}

export function invert(target: Framebuffer, box: Rect): void {
  target.fill(
    box,
    target.recolour((colour) => (colour === BLACK ? WHITE : BLACK)),
  );
}

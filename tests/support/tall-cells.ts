import largeSource from '../../roms-fonts/display.txt?raw';
import { drawText, parseFont } from '../../src/display/font';
import { centred, inset, rect } from '../../src/display/geometry';
import { decoration, partsFor } from '../../src/machines/kit/node-parts';
import { loadTheme } from '../../src/machines/st/palette';
import { programSkin } from '../../src/machines/st/skin';
import { st } from '../../src/machines/st/st';
import { SYSTEM_FONT } from '../../src/machines/st/video';
import { fieldText } from '../../src/ui/field-text';
import { inkOn } from '../../src/ui/inks';

const twiceAsTall = ({ width, height, glyphs }) => ({
  width,
  height: 2 * height,
  glyphs: new Map([...glyphs].map(([name, rows]) => [name, rows.flatMap((row) => [row, row])])),
});

const FONT = twiceAsTall(SYSTEM_FONT);
const LARGE_FONT = twiceAsTall(parseFont(largeSource));
const WORK_AREA = rect(0, 19, 640, 381);

function skinFor(theme) {
  const base = programSkin(loadTheme(theme));
  const cell = ({ tiny }) => (tiny ? SYSTEM_FONT : FONT);
  const centring = (font, stretch) => (target, box, text, ink) => {
    const at = centred({ width: text.length * font.width * stretch, height: font.height }, box);
    drawText(target, font, at, text, base.ink(ink), { stretch });
  };
  const [small, large] = [centring(FONT, 1), centring(LARGE_FONT, 2)];
  const fieldGrid = (node) => ({
    box: node.rect.height % FONT.height === 0 ? node.rect : inset(node.rect, 3, 1),
    cell: FONT,
  });
  return {
    ...base,
    cell,
    small,
    large,
    fieldGrid,
    text(target, at, text, style) {
      const { ink = 'text', reverse } = style;
      drawText(target, cell(style), at, text, base.ink(reverse ? inkOn(ink) : ink));
    },
    button(target, node, look) {
      base.button(target, { ...node, label: '' }, look);
      small(target, node.rect, node.label, node.keys?.includes('Enter') ? 'shadow' : 'text');
    },
    tile(target, node, look) {
      base.tile(target, { ...node, label: node.label && ' ' }, look);
      large(target, node.rect, node.label, inkOn(node.ink ?? 'tile'));
    },
    field(target, node, look) {
      target.fill(node.rect, base.ink('shadow'));
      for (const line of fieldText(node.input.value, fieldGrid(node), look).lines)
        drawText(target, FONT, line.rect, line.text, base.ink('text'));
    },
  };
}

/**
 * 640 x 400 square pixels in cells of 8 x 16, to keep page layouts from assuming 8-pixel rows.
 * Only the program's nodes are drawn at that size: menus and dialogs are the ST's, in a corner.
 */
export const TALL_CELLS = {
  ...st,
  id: 'tall-cells',
  display: { ...st.display, width: 640, height: 400, pixelAspect: 1 },
  area: {
    ...st.area,
    width: WORK_AREA.width,
    height: WORK_AREA.height,
    cell: FONT,
    tinyCell: SYSTEM_FONT,
    buttonHeight: 28,
  },
  arrange(stage) {
    const { program, screen } = stage;
    if (!program) return st.arrange(stage);
    const scene = st.arrange({ ...stage, screen: { ...screen, nodes: [] } });
    const [work, ...above] = scene.layers;
    const skin = skinFor(program.theme);
    const parts = [
      ...work.parts,
      decoration('page', WORK_AREA, (target) => target.fill(WORK_AREA, skin.ink('ground'))),
      ...partsFor(screen.nodes, skin, WORK_AREA),
    ];
    return { ...scene, layers: [{ ...work, parts }, ...above] };
  },
};

/** No address names this machine, so a situation is reached on the ST and carried over. */
export function onTallCells(situation) {
  const rig = situation(st.id);
  rig.station.setMachine(TALL_CELLS);
  return rig;
}

import { rect, type Rect } from '../../../display/geometry';
import { inkOn } from '../../../ui/inks';
import { label } from '../../../ui/layout';
import type { Node } from '../../../ui/nodes';
import type { Area } from '../../../ui/screen';
import { winsOf } from '../match';
import { nameOf, sideOf, type Intent, type Round, type Seat, type Settings } from '../state';
import { wayOf } from '../words';
import { SURFACES } from './board';
import { drawBevelled } from './hexagon';

const CORNER = { x: 0, y: 0 };
const SIGNS = { across: '← across →', down: '↑ down ↓', waiting: 'waiting' };

/** A contestant's name, direction and games won, beside the board on a page. */
export function deskNodes(
  round: Round,
  seat: Seat,
  isLit: boolean,
  settings: Settings,
  desk: Rect,
  { stretch }: Area,
): Node<Intent>[] {
  const side = sideOf(round, seat);
  const surface = SURFACES[side];
  const name = nameOf(settings, seat);
  const wins = winsOf(round, seat);
  const row = (y: number, height = 8): Rect => rect(desk.x + 2, desk.y + y, desk.width - 4, height);
  const token = { width: 40 * stretch, height: 32, point: 10 * stretch };
  const way = wayOf(round, seat);
  return [
    {
      kind: 'art',
      id: `plate-${seat}`,
      rect: row(2, 14),
      name: '',
      backdrop: true,
      draw: (brush) => brush.fill({ ...row(2, 14), ...CORNER }, isLit ? 'tile' : surface),
    },
    label(`name-${seat}`, row(5), name, {
      align: 'centre',
      ink: isLit ? 'tile' : surface,
      reverse: true,
    }),
    label(`way-${seat}`, row(21), SIGNS[way], {
      align: 'centre',
      name: `plays ${side}, ${way}`,
    }),
    {
      kind: 'art',
      id: `wins-${seat}`,
      rect: rect(
        desk.x + Math.floor((desk.width - token.width) / 2),
        desk.y + 35,
        token.width,
        token.height,
      ),
      name: `${name} has won ${wins}`,
      draw(brush) {
        drawBevelled(brush, token, CORNER, surface, stretch);
        brush.large({ ...CORNER, ...token }, String(Math.min(99, wins)), inkOn(surface));
      },
    },
    label(`wins-label-${seat}`, row(70), 'GAMES WON', {
      align: 'centre',
      tiny: true,
      name: '',
    }),
  ];
}

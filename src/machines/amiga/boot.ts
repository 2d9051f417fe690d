import { rect } from '../../display/geometry';
import type { Scene } from '../../ui/scene';
import type { Disk, DiskProgram } from '../desktop';
import { desktopStage } from '../kit/desktop-stage';
import { partFor } from '../kit/node-parts';
import type { Still } from '../machine';
import { CELL, DISPLAY, GREY, PALETTE } from './intuition';
import { arrange } from './scene';
import { skin } from './skin';
import { contentOf, windowParts } from './window';
import { workbench, type Desk } from './workbench';

const STARTUP_SEQUENCE = ['Retro Cabinet disk', '1> Mount SPEAK:', '1> LoadWB'];

function shell(lines: readonly string[]): Scene {
  const frame = rect(0, 0, DISPLAY.width, DISPLAY.height);
  const text = partFor(
    {
      kind: 'text',
      id: 'output',
      rect: { ...contentOf(frame), height: lines.length * CELL },
      lines,
    },
    skin,
  );
  const parts = [
    ...windowParts({ id: 'shell', title: 'AmigaDOS', rect: frame, active: true }),
    text,
  ];
  return {
    layers: [{ id: 'shell', role: 'plain', name: '', parts }],
    palette: PALETTE,
    border: GREY,
  };
}

/** A grey screen, the start-up script in its shell, then Workbench with the disk open. */
export function boot({ card }: DiskProgram, disk: Disk): Still[] {
  const sceneOf = (desk: Desk): Scene => arrange(desktopStage(workbench, desk, disk));
  return [
    { scene: { layers: [], palette: PALETTE, border: GREY }, milliseconds: 350 },
    ...STARTUP_SEQUENCE.map((_, line) => ({
      scene: shell(STARTUP_SEQUENCE.slice(0, line + 1)),
      milliseconds: 280,
      isDriveBusy: true,
    })),
    { scene: sceneOf(workbench.initial), milliseconds: 500 },
    {
      scene: sceneOf(workbench.after(workbench.initial, 'exit', card.id)),
      milliseconds: 850,
      isDriveBusy: true,
    },
  ];
}

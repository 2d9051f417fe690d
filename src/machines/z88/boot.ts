import { range } from '../../common/lists';
import type { Disk, DiskProgram } from '../desktop';
import { desktopStage } from '../kit/desktop-stage';
import type { Still } from '../machine';
import { FRESH_BASIC, withLines, type Basic } from './basic';
import { desktop, type Desk } from './desktop';
import { arrange } from './scene';

const KEYSTROKE_MS = 50;

/** The Index, then BASIC, where the machine types what an owner would have typed. */
export function boot({ card, scoreFile }: DiskProgram, disk: Disk): Still[] {
  const still = (desk: Desk, milliseconds: number): Still => ({
    scene: arrange(desktopStage(desktop, desk, disk)),
    milliseconds,
  });
  const inBasic = (basic: Basic, milliseconds: number): Still =>
    still({ ...desktop.initial, inBasic: true, basic }, milliseconds);
  const firstUse =
    scoreFile && !scoreFile.exists ? [['GOTO 9999', `${scoreFile.name} created`]] : [];
  const stills = [still({ ...desktop.initial, selected: 'basic' }, 600)];
  let basic = FRESH_BASIC;
  for (const [command = '', ...reply] of [[`LOAD "${card.fileName}"`], ...firstUse, ['RUN']]) {
    for (const length of range(command.length + 1)) {
      const isPause = length === 0 || length === command.length;
      stills.push(
        inBasic({ ...basic, typed: command.slice(0, length) }, isPause ? 180 : KEYSTROKE_MS),
      );
    }
    basic = withLines(basic, `>${command}`, ...reply);
  }
  return stills;
}

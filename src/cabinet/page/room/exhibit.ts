import { rect } from '../../../display/geometry';
import { bodyOf } from '../../../machines/bodies';
import { SETTING_SIZE, type Body } from '../../../machines/body';
import type { Machine } from '../../../machines/machine';
import type { Program } from '../../../programs/program';
import { actionButton, element } from '../../dom';
import { glassAspect } from '../../glass/projection';
import { casePicture } from '../case/case-picture';
import type { Controls } from '../controls';
import { largestIn } from '../fit';
import { placeWithin } from '../place';
import { titlePicture } from './title-picture';

function stand(picture: HTMLElement, { setting, size }: Body): void {
  // Browsers draw coarsely in perspective, so a leaning case is drawn double and shrunk.
  const enlargement = setting.lean === 0 ? 1 : 2;
  const width = setting.width * enlargement;
  const height = (width * size.height) / size.width;
  const box = rect((SETTING_SIZE.width - width) / 2, setting.foot - height, width, height);
  placeWithin(picture, box, SETTING_SIZE);
  picture.style.setProperty('--lean', `${setting.lean}deg`);
  picture.style.setProperty('--shrink', String(1 / enlargement));
}

function scene(program: Program, machine: Machine): HTMLElement {
  const body = bodyOf(machine);
  const { artwork, glow } = body.setting;
  const glass = element(
    'span',
    { class: `glass glass-${machine.display.kind}` },
    titlePicture(program, machine),
  );
  placeWithin(glass, largestIn(body.screen, glassAspect(machine.display)), body.size);
  const standing = casePicture(body).element;
  standing.append(glass);
  stand(standing, body);
  const whole = element(
    'span',
    { class: 'scene' },
    standing,
    element('img', { src: artwork, alt: '' }),
  );
  whole.style.setProperty('--glow', glow);
  return whole;
}

/** A game on a machine, with its caption, as one button. */
export function exhibit(
  program: Program,
  machine: Machine,
  shortcut: string,
  controls: Controls,
): HTMLButtonElement {
  const { model, year, blurb } = bodyOf(machine);
  const blurbId = `about-${program.id}`;
  return actionButton(
    () => controls.chooseProgram(program, machine),
    {
      class: 'exhibit',
      'aria-label': `${program.name} on the ${model}, ${year}`,
      'aria-describedby': blurbId,
      'aria-keyshortcuts': shortcut,
    },
    scene(program, machine),
    element(
      'span',
      { class: 'caption' },
      element('span', { class: 'game' }, element('kbd', {}, shortcut), program.name),
      element('span', { class: 'model' }, `${model} · ${year}`),
      element('span', { class: 'blurb', id: blurbId }, blurb),
    ),
  );
}

import type { Machine } from '../../../machines/machine';
import type { Program, ScoreTable } from '../../../programs/program';
import { element } from '../../tools/dom';
import { scoreTable } from '../../tools/score-table';
import type { Model } from './model';

function heading(over: string, title: string, ...rest: HTMLElement[]): HTMLElement {
  return element(
    'div',
    { class: 'attract-words' },
    element('p', { class: 'over' }, over),
    element('h1', {}, title),
    ...rest,
  );
}

export function demoSlide(game: Program, machine: Machine, model: Model): HTMLElement {
  return element(
    'div',
    { class: 'attract-slide attract-demo' },
    model.framed('close'),
    heading(`The computer plays, on the ${machine.body.model}`, game.name),
  );
}

export function scoresSlide(game: Program, table: ScoreTable): HTMLElement {
  return element(
    'div',
    { class: 'attract-slide attract-scores' },
    heading('Best scores', game.name),
    scoreTable(table),
  );
}

export function placardSlide(machine: Machine, model: Model): HTMLElement {
  const { model: name, year, blurb } = machine.body;
  const { width, height, kind } = machine.display;
  const screen = `${width} × ${height} pixels, on ${kind === 'lcd' ? 'liquid crystal' : 'a cathode-ray tube'}`;
  return element(
    'div',
    { class: 'attract-slide attract-placard' },
    model.framed('whole'),
    heading(
      String(year),
      name,
      element('p', { class: 'blurb' }, blurb),
      element('p', { class: 'fact' }, screen),
    ),
  );
}

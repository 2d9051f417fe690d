import { describe, expect, test } from 'vitest';
import { glassAspect } from '../../src/cabinet/glass/projection';
import { fit } from '../../src/cabinet/tools/fit';
import { bottom, rect, right, type Rect } from '../../src/display/geometry';
import { machineNamed } from '../../src/runtime/catalogue';
import { MACHINES } from '../support/catalogue';

const SLACK = 0.001;

function holds(outer: Rect, inner: Rect): boolean {
  const margins = [
    inner.x - outer.x,
    inner.y - outer.y,
    right(outer) - right(inner),
    bottom(outer) - bottom(inner),
  ];
  return margins.every((margin) => margin > -SLACK);
}

function overlap(a: Rect, b: Rect): boolean {
  return a.x < right(b) && b.x < right(a) && a.y < bottom(b) && b.y < bottom(a);
}

describe.each(MACHINES)('the case of the $name', (machine) => {
  const body = machine.body;
  const aspect = glassAspect(machine.display);

  test('has an opening of the shape of its glass', () => {
    expect(body.screen.width / body.screen.height / aspect).toBeCloseTo(1, 1);
  });

  test('never has a working part cropped', () => {
    const parts = [
      body.screen,
      body.contrastWheel ?? body.screen,
      ...body.keys.flatMap(({ caps }) => caps),
      ...body.lights.map(({ box }) => box),
    ];
    expect(parts.filter((part) => !holds(body.essential, part))).toEqual([]);
  });

  test.each([
    [1280, 676],
    [1920, 1036],
    [3840, 2070],
    [768, 980],
  ])('leaves the screen nearly its full size in %i x %i', (width, height) => {
    const { body: shell, screen } = fit({ width, height }, aspect, body);
    expect(shell).not.toBeNull();
    expect(holds(rect(0, 0, width, height), screen)).toBe(true);
    expect(screen.width / screen.height).toBeCloseTo(aspect);
    expect(screen.width / fit({ width, height }, aspect, null).screen.width).toBeGreaterThan(0.88);
  });

  test.each([
    [360, 552],
    [640, 316],
  ])('is dropped in %i x %i', (width, height) => {
    expect(fit({ width, height }, aspect, body).body).toBeNull();
  });
});

test('the Z88 has 64 keys that do not overlap, and that type all of ASCII but the backtick', () => {
  const { keys } = machineNamed('z88').body;
  const typed = keys.flatMap(({ key, shifted }) => [key, shifted]);
  const ascii = Array.from({ length: 95 }, (_, index) => String.fromCharCode(32 + index));
  const crowded = keys.filter((key) =>
    keys.some(
      (other) => other !== key && key.caps.some((a) => other.caps.some((b) => overlap(a, b))),
    ),
  );
  expect(keys).toHaveLength(64);
  expect(crowded).toEqual([]);
  expect(ascii.filter((character) => !typed.includes(character))).toEqual(['`']);
});

import { expect, it } from 'vitest';
import { keyPressOf } from '../../../src/cabinet/tools/keys';

const withCtrl = (key, code, more = {}) => keyPressOf({ key, code, ctrlKey: true, ...more });

it.each([
  ['QWERTY', '1', 'Digit1', 'F1'],
  ['AZERTY', '&', 'Digit1', 'F1'],
  ['AZERTY', 'é', 'Digit2', 'F2'],
  ['AZERTY', "'", 'Digit4', 'F4'],
  ['AZERTY', 'm', 'Semicolon', 'F10'],
  ['AZERTY', ',', 'KeyM', 'F10'],
  ['Russian', 'ь', 'KeyM', 'F10'],
])('on %s, Ctrl with %s is a function key, and no buzzer', (_, key, code, name) => {
  expect(withCtrl(key, code)).toMatchObject({ key: name, code: name, command: false });
});

it.each([
  ['AltGr', '~', 'Digit2', { altKey: true }],
  ['Cmd', 'm', 'KeyM', { ctrlKey: false, metaKey: true }],
  ['Turkish F', 's', 'KeyM', {}],
])('%s keeps its own key', (_, key, code, more) => {
  expect(withCtrl(key, code, more).key).toBe(key);
});

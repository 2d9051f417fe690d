import { Parser } from 'htmlparser2';
import { limit } from '../model';

export type Attributes = Readonly<Partial<Record<string, string>>>;

/** Names come without their namespace. */
export interface Visitor {
  open?(name: string, attributes: Attributes): void;
  close?(name: string): void;
  text?(text: string, parent: string): void;
  /** Elements that are passed over, with all that is in them. */
  skips?: readonly string[];
}

const checkDepth = limit(300, 'The file is damaged: its markup is nested too deeply.');

function local(name: string): string {
  return name.slice(name.indexOf(':') + 1);
}

function localAttributes(given: Readonly<Record<string, string>>): Attributes {
  const attributes: Record<string, string> = {};
  for (const [name, value] of Object.entries(given)) attributes[local(name)] = value;
  return attributes;
}

/** Goes through XML or HTML in one pass, building no tree. */
export function walk(markup: string, visitor: Visitor, xmlMode = true): void {
  const path: string[] = [];
  let skippedFrom = Infinity;
  const handler = {
    onopentag(tag: string, attributes: Record<string, string>): void {
      const name = local(tag);
      checkDepth(path.push(name));
      if (visitor.skips?.includes(name)) skippedFrom = Math.min(skippedFrom, path.length);
      if (path.length < skippedFrom) visitor.open?.(name, localAttributes(attributes));
    },
    onclosetag(): void {
      if (path.length < skippedFrom) visitor.close?.(path.at(-1) ?? '');
      if (path.length === skippedFrom) skippedFrom = Infinity;
      path.pop();
    },
    ontext(text: string): void {
      if (path.length < skippedFrom) visitor.text?.(text, path.at(-1) ?? '');
    },
  };
  new Parser(handler, { xmlMode }).end(markup);
}

export type Script = 'sub' | 'super' | null;

const PLAIN = '0123456789+-−=()';
const RAISED = { sub: '₀₁₂₃₄₅₆₇₈₉₊₋₋₌₍₎', super: '⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻⁼⁽⁾ⁿ' } as const;

/** Text that is set low or high, in characters that stay so: 10³ must not become 103. */
export function inScript(text: string, script: Script): string {
  const core = text.trim();
  if (!script || core === '' || core.length > 20 || /^(st|nd|rd|th|e|er|re|ème)$/.test(core))
    return text;
  const raised = Array.from(
    core.replace('–', '-'),
    (each) => RAISED[script][`${PLAIN}n`.indexOf(each)],
  );
  if (!raised.includes(undefined)) return text.replace(core, raised.join(''));
  if (script === 'sub') return text;
  return core === 'o' ? '°' : `^${core.length > 1 ? `(${core})` : core}`;
}

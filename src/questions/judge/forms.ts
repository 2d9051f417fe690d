import { folded } from '../../common/text';
import { isTooLong } from './readings';

const BRACKETS = /[([]([^()[\]]*)[)\]]/g;
const ALSO = /^(?:(?:also )?(?:accept|allow)(?: also)?|also|or|aka|a\.k\.a\.|i\.e\.)[: ] *(.+)/i;
/** Brackets that are part of a sum, a formula or the name of a compound, as in iron(III) oxide. */
const ESSENTIAL = /[+=<>^×÷√²³]|^(?:[IVX]+|[a-z] *- *\w|[-\d., ]*,[-\d., ]*)$/;
const FORMULA = /^(?=.*[\d₂-₉])(?:[A-Z][a-z]?[\d₀-₉]*){2,}$|^[A-Z][\d₂-₉]$/;
/** Here a slash means "and" or "per". */
const PAIRS =
  /^(?:input|read|true|client|start|stop|black|male|cut|copy)\/|\/(?:second|minute|hour|litre|metre)$/i;
const SMALL_WORDS = /\b(?:of|the|and|for)\b/g;

/** DNA is short for deoxyribonucleic acid: it has each word's initial, and only letters from them. */
function isShortFor(short: string, long: string): boolean {
  if (!/^(?:[A-Z]\.?){2,6}$/.test(short)) return false;
  const letters = folded(short).replaceAll('.', '');
  const words =
    folded(long)
      .replace(SMALL_WORDS, '')
      .match(/\p{L}+/gu) ?? [];
  const holds = (text: string, wanted: readonly string[]): boolean =>
    new RegExp(`^${wanted.join('.*')}`).test(text);
  const initials = words.map((word) => word.charAt(0));
  return words.length > 0 && holds(letters, initials) && holds(words.join(''), Array.from(letters));
}

/** Brackets that touch a word hold a few letters that may be left out, as in colo(u)r, but not f(x). */
function isOptional(inside: string, before: string, after: string): boolean {
  if (ESSENTIAL.test(inside)) return false;
  if (!/[\p{L}\p{N}]$/u.test(before) && !/^[\p{L}\p{N}]/u.test(after)) return true;
  return /^[a-z]{1,3}$/.test(inside) && !/^[xyn]$/.test(inside) && /\p{L}{3}/u.test(before + after);
}

function bracketForms(form: string): string[] {
  const others: string[] = [];
  const bare = form
    .replace(BRACKETS, (whole, inside: string, at: number) => {
      const [before, after] = [form.slice(0, at), form.slice(at + whole.length)];
      const also = ALSO.exec(inside.trim())?.[1];
      if (also) others.push(...also.split(/, | or |; /));
      else if (!isOptional(inside, before, after)) return whole;
      const rest = (before + after).trim();
      if (FORMULA.test(inside) || isShortFor(inside, rest) || isShortFor(rest, inside))
        others.push(inside);
      // Any of the titles and first names before a surname may be given.
      if (at === 0 && inside.includes(' ') && /^ +\p{L}/u.test(after))
        others.push(
          ...inside
            .split(' ')
            .flatMap((word, index, words) => [word + after, words.slice(index).join(' ') + after]),
        );
      return '';
    })
    .trim();
  return bare === form || bare === '' ? [form] : [form, bare, ...others];
}

/** A slash parts two answers in "Colour / Color" and "Mandible/jawbone", but not in AC/DC, km / h or 1 / 2. */
function slashForms(form: string): string[] {
  const parts = form.split('/').map((part) => part.trim());
  const initials = new Set(parts.map((part) => folded(part).charAt(0)));
  const areApart =
    form.includes(' / ') ||
    initials.size === 1 ||
    (parts.every((part) => /\p{Ll}{3}/u.test(part)) && !PAIRS.test(form));
  const areWords = parts.every((part) => /\p{L}{2}/u.test(part) && !/^[^(]*\)/.test(part));
  return parts.length > 1 && areApart && areWords ? [form, ...parts] : [form];
}

/** A setter's note after the answer: "Voltage - accept potential difference". */
function noteForms(form: string): string[] {
  return [form.replace(/ *[-–—,;:.] +((?:also )?(?:accept|allow)\b[^()]*)$/i, ' ($1)')];
}

/** Sayings and titles whose "or" offers no choice. */
const SAYINGS =
  /\b(?:trick or treat|truth or dare|or (?:not|no|never|nothing|less|alive|die|death|bust|flight|false|swim|break|leave|later|shine|tails|miss|foe|without|something|high water))/i;

/** "Mumbai or Bombay", and "Scapula; shoulder blade". Both roots of an equation must be given. */
function choiceForms(form: string): string[] {
  if (SAYINGS.test(form) || /[([=]/.test(form)) return [form];
  const parts = form.split(/ or /i.test(form) ? /,? or |[,;] /i : '; ');
  return parts.length > 1 ? [form, ...parts] : [form];
}

/** The question has said what is wanted, so 7 answers "x = 7", and 6 answers "6 sides". */
function valueForms(form: string): string[] {
  const [, solved, count] =
    /^[a-z] ?= ?([-−]?[\d./]+)$|^(\d+) (?:sides|faces|edges|vertices|corners|legs|players|times|moles)$/i.exec(
      form,
    ) ?? [];
  const value = solved ?? count;
  return value === undefined ? [form] : [form, value];
}

/** The answers that one form, as its setter wrote it, allows. */
export function acceptedForms(form: string): string[] {
  return isTooLong(form)
    ? [form]
    : noteForms(form)
        .flatMap(slashForms)
        .flatMap(choiceForms)
        .flatMap(bracketForms)
        .flatMap(valueForms);
}

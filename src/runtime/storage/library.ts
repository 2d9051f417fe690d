import * as v from 'valibot';
import type { Format } from '../../common/format';
import { QUESTION_SCHEMA, type ListedFile, type Question } from '../../questions/question';
import type { Host } from '../host';
import { FILE_PREFIX, type Outcome } from './backend';
import type { Store } from './store';

export const FILE_FORMAT: Format<{ questions: readonly Question[] }> = {
  version: 1,
  schema: v.object({ questions: v.array(QUESTION_SCHEMA) }),
};

const PROBLEMS: Readonly<Record<Outcome, string | null>> = {
  kept: null,
  overtaken: 'Another tab has just changed that file.',
  full: "The browser's storage is full.",
  blocked: 'The browser would not store it.',
};

/** By what the backend holds for a file, which is another object once the file has changed. */
const counts = new WeakMap<object, number>();

function ownFile(store: Store, key: string): ListedFile {
  const edition = (): object => store.backend.documents.get(key) ?? {};
  const inMemory = (): readonly Question[] => {
    const questions = store.read(key, FILE_FORMAT)?.questions ?? [];
    counts.set(edition(), questions.length);
    return questions;
  };
  const whenRead: ListedFile['whenRead'] = (then) =>
    store.backend.fetch(key, () => then(inMemory()));
  return {
    name: key.slice(FILE_PREFIX.length),
    whenRead,
    read() {
      store.backend.fetch(key);
      return store.isUnread(key) ? undefined : inMemory();
    },
    count() {
      if (!counts.has(edition())) whenRead(() => undefined);
      return counts.get(edition());
    },
  };
}

/** The user's own question files, by name. */
export function ownFiles(store: Store): ListedFile[] {
  return store
    .keys(FILE_PREFIX)
    .sort()
    .map((key) => ownFile(store, key));
}

export function allFiles(host: Pick<Host, 'files' | 'store'>): ListedFile[] {
  return [...host.files(), ...ownFiles(host.store)];
}

/** Saves a file, or with null deletes it. The name must not be a supplied file's, since links depend on those. */
export function storeFile(
  store: Store,
  name: string,
  questions: readonly Question[] | null,
  done: (problem: string | null) => void = () => undefined,
): void {
  const options = { done: (outcome: Outcome) => done(PROBLEMS[outcome]) };
  if (questions) store.write(FILE_PREFIX + name, FILE_FORMAT, { questions }, options);
  else store.remove(FILE_PREFIX + name, FILE_FORMAT, options);
}

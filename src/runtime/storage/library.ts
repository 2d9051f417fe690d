import * as v from 'valibot';
import type { Format } from '../../common/format';
import type { Question, QuestionFile } from '../../questions/question';
import { QUESTION_SCHEMA } from '../../questions/schema';
import type { Host } from '../host';
import type { Store } from './store';

export const FILE_PREFIX = 'file/';

export const FILE_FORMAT: Format<{ questions: readonly Question[] }> = {
  version: 1,
  schema: v.object({ questions: v.array(QUESTION_SCHEMA) }),
};

/** The user's own question files, by name. */
export function ownFiles(store: Store): QuestionFile[] {
  return store
    .keys(FILE_PREFIX)
    .sort()
    .flatMap((key) => {
      const stored = store.read(key, FILE_FORMAT);
      return stored ? [{ name: key.slice(FILE_PREFIX.length), questions: stored.questions }] : [];
    });
}

export function allFiles(host: Pick<Host, 'files' | 'store'>): QuestionFile[] {
  return [...host.files(), ...ownFiles(host.store)];
}

/** The name must not be a supplied file's, since links depend on those. */
export function saveFile(store: Store, { name, questions }: QuestionFile): void {
  store.write(FILE_PREFIX + name, FILE_FORMAT, { questions });
}

export function deleteFile(store: Store, name: string): void {
  store.remove(FILE_PREFIX + name);
}

import { interpret } from '../../questions/import/interpret';
import { ImportError, LARGEST_FILE, type Sheet } from '../../questions/import/model';
import { readSheet } from '../../questions/import/read-sheet';
import { dealPages, fillUp } from '../../questions/pages';
import type { Question } from '../../questions/question';
import { amount } from './parts';
import type { Job, Reply } from './reader';

let sheet: Sheet | undefined;
let questions: Question[] = [];

function reply(message: Reply): void {
  self.postMessage(message);
}

async function load(name: string, blob: Blob): Promise<Sheet> {
  // One byte over the limit is enough to be refused, however large the file.
  const bytes = await blob.slice(0, LARGEST_FILE + 1).arrayBuffer();
  const loaded = await readSheet(name, new Uint8Array(bytes));
  reply({ type: 'progress', text: `Checking ${amount(loaded.rows.length, 'row')}…` });
  return loaded;
}

async function work(job: Job): Promise<Reply> {
  if (job.type === 'read') sheet = await load(job.name, job.blob);
  if (!sheet) throw new Error('Nothing has been read.');
  if (job.type === 'deal') {
    const all = job.filler ? fillUp(questions, job.filler) : questions;
    return { type: 'done', result: sheet.keepsOrder ? [...all] : dealPages(all) };
  }
  const reading = interpret(sheet, job.type === 'interpret' ? job.choices : {});
  questions = reading.questions.map(({ text, answer, alternatives }) => ({
    text,
    answer,
    alternatives,
  }));
  return { type: 'done', result: { description: sheet.description, reading } };
}

self.addEventListener('message', ({ data }: MessageEvent<Job>) => {
  work(data).then(reply, (error: unknown) =>
    reply({
      type: 'refused',
      reason: error instanceof ImportError ? error.message : 'It could not be opened as a file.',
    }),
  );
});

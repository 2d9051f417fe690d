import { remembering } from '../../common/equal';
import { interpret, outcomesThatAre, type Reading } from '../../questions/import/interpret';
import { ImportError, LARGEST_FILE, type Book } from '../../questions/import/model';
import { bookOfQuestions, readBook } from '../../questions/import/read-book';
import { dealPages, fillUp } from '../../questions/pages';
import type { Job, Origin, Reply, Request } from './reader';
import { summaryOf } from './summary';

let bookIn: (encoding: string | undefined) => Book;
let reading: Reading;
let decided = '';

async function open(origin: Origin): Promise<void> {
  if ('questions' in origin) {
    bookIn = remembering(() => bookOfQuestions(origin.questions));
    return;
  }
  // One byte over the limit is enough to be refused, however large the file.
  const bytes = new Uint8Array(await origin.blob.slice(0, LARGEST_FILE + 1).arrayBuffer());
  bookIn = remembering((encoding: string | undefined) => readBook(origin.name, bytes, encoding));
}

function look({ encoding, decisions, window }: Request): Reply {
  const book = bookIn(encoding);
  const now = JSON.stringify([encoding, decisions]);
  // Turning a page decides nothing.
  if (now !== decided) [reading, decided] = [interpret(book, decisions), now];
  return { type: 'done', result: summaryOf(book, reading, decisions, window) };
}

async function work(job: Job): Promise<Reply> {
  if (job.type === 'open') await open(job.origin);
  if (job.type !== 'deal') return look(job.request);
  const questions = outcomesThatAre('read', reading).map(({ question }) => question);
  const all = job.filler ? fillUp(questions, job.filler) : questions;
  return { type: 'done', result: reading.keepsOrder ? all : dealPages(all) };
}

function reply(message: Reply): void {
  self.postMessage(message);
}

self.addEventListener('message', ({ data }: MessageEvent<Job>) => {
  work(data).then(reply, (error: unknown) =>
    reply({
      type: 'refused',
      reason: error instanceof ImportError ? error.message : 'It could not be opened as a file.',
    }),
  );
});

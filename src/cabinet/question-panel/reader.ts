import type { Decisions } from '../../questions/import/interpret';
import type { Question } from '../../questions/question';
import type { Summary, Window } from './summary';

/** A file to read, or one that is saved already. */
export type Origin = { name: string; blob: Blob } | { questions: readonly Question[] };

export interface Request {
  encoding?: string;
  decisions: Decisions;
  window: Window;
}

export const FIRST_LOOK: Request = { decisions: {}, window: { filter: 'questions', page: 0 } };

export type Job =
  | { type: 'open'; origin: Origin; request: Request }
  | { type: 'look'; request: Request }
  | { type: 'deal'; filler: readonly Question[] | null };

export type Reply =
  { type: 'done'; result: Summary | Question[] } | { type: 'refused'; reason: string };

/** One file, held by a worker of its own. Jobs are answered in order, and fail with a message fit to show. */
export class BackgroundReader {
  private readonly worker = new Worker(new URL('./reader.worker.ts', import.meta.url), {
    type: 'module',
  });
  private readonly waiting: { resolve(result: unknown): void; reject(error: Error): void }[] = [];

  constructor() {
    this.worker.addEventListener('message', ({ data }: MessageEvent<Reply>) => {
      if (data.type === 'refused') this.waiting.shift()?.reject(new Error(data.reason));
      else this.waiting.shift()?.resolve(data.result);
    });
    this.worker.addEventListener('error', () => {
      for (const job of this.waiting.splice(0))
        job.reject(new Error('The reader could not be started. Reload and try again.'));
    });
  }

  open(origin: Origin): Promise<Summary> {
    return this.run({ type: 'open', origin, request: FIRST_LOOK });
  }

  look(request: Request): Promise<Summary> {
    return this.run({ type: 'look', request });
  }

  /** The latest reading in the order in which it will be played. */
  deal(filler: readonly Question[] | null): Promise<Question[]> {
    return this.run({ type: 'deal', filler });
  }

  /** Jobs that are under way are never answered. */
  stop(): void {
    this.waiting.length = 0;
    this.worker.terminate();
  }

  private run<Result>(job: Job): Promise<Result> {
    return new Promise((resolve, reject) => {
      this.waiting.push({ resolve, reject });
      this.worker.postMessage(job);
    });
  }
}

import type { Columns, Mends, Reading } from '../../questions/import/model';
import type { Question } from '../../questions/question';

export interface Choices {
  columns?: Columns;
  mends?: Mends;
}

export interface ReadOutcome {
  description: string;
  reading: Reading;
}

export type Job =
  | { type: 'read'; name: string; blob: Blob }
  | { type: 'interpret'; choices: Choices }
  | { type: 'deal'; filler: readonly Question[] | null };

export type Reply =
  | { type: 'done'; result: ReadOutcome | Question[] }
  | { type: 'progress'; text: string }
  | { type: 'refused'; reason: string };

/** One file, held by a worker of its own. Jobs are answered in order, and fail with a message fit to show. */
export class BackgroundReader {
  private readonly worker = new Worker(new URL('./reader.worker.ts', import.meta.url), {
    type: 'module',
  });
  private readonly waiting: { resolve(result: unknown): void; reject(error: Error): void }[] = [];

  constructor(progress: (text: string) => void) {
    this.worker.addEventListener('message', ({ data }: MessageEvent<Reply>) => {
      if (data.type === 'progress') progress(data.text);
      else if (data.type === 'refused') this.waiting.shift()?.reject(new Error(data.reason));
      else this.waiting.shift()?.resolve(data.result);
    });
    this.worker.addEventListener('error', () => {
      for (const job of this.waiting.splice(0))
        job.reject(new Error('The reader could not be started. Reload and try again.'));
    });
  }

  read(name: string, blob: Blob): Promise<ReadOutcome> {
    return this.run({ type: 'read', name, blob });
  }

  interpret(choices: Choices): Promise<ReadOutcome> {
    return this.run({ type: 'interpret', choices });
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

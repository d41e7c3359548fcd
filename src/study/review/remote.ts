import { Workers } from '../workers/workers';
import type { Review } from './review';

/** A `Review` on a thread of its own. Calls run one at a time, in the order they were made. */
export class RemoteReview {
  private readonly thread = new Workers(1);

  static async open(dir: string): Promise<RemoteReview> {
    const remote = new RemoteReview();
    try {
      await remote.thread.run('review', 'open', dir);
      return remote;
    } catch (error) {
      await remote.thread.close();
      throw error;
    }
  }

  call<Method extends keyof Review>(
    method: Method,
    ...args: Parameters<Review[Method]>
  ): Promise<Awaited<ReturnType<Review[Method]>>> {
    return this.thread.run('review', 'call', { method, args }) as Promise<Awaited<ReturnType<Review[Method]>>>;
  }

  /** Waits its turn, so that a label that is being written is finished first. */
  async close(): Promise<void> {
    await this.call('stopReading').finally(() => this.thread.close());
  }
}

import type { MistakeList } from '../../protocol/dashboard';
import type { Mistake, MistakeOptions } from '../../study/evaluation/mistakes';
import { inWorker } from '../../study/workers/workers';
import type { Host } from '../host';

interface Listing extends MistakeOptions {
  dir: string;
  shown: Mistake[];
}

/** The false positives and negatives on show. Only charts that blinding let through reach the page or can be opened. */
export class MistakeBrowser {
  private listing: Listing | undefined;

  constructor(
    private readonly host: Host,
    private readonly show: (list: MistakeList | null) => void,
  ) {}

  async list(method: string, notReviewing: boolean): Promise<void> {
    const [study, reviewer] = [await this.host.study(), await this.host.reviewer()];
    const listing: Listing = { dir: study.dir, method, reviewer, notReviewing, shown: this.listing?.shown ?? [] };
    this.listing = listing;
    const { shown, withheld, onRequest } = await inWorker('evaluation', 'mistakes', {
      study,
      method,
      reviewer,
      notReviewing,
    });
    if (this.listing !== listing) return;
    listing.shown = shown;
    const charts = shown.map(({ patient, isCase, inTestSet }) => ({ patient, isCase, inTestSet }));
    this.show({ method, shown: charts, withheld, onRequest });
  }

  /** Lists them afresh, if their method is still among `methods`. */
  async refresh(methods: string[]): Promise<void> {
    await this.forgetIfForAnother();
    if (!this.listing) return;
    if (methods.includes(this.listing.method)) await this.list(this.listing.method, this.listing.notReviewing);
    else this.forget();
  }

  /** What one reviewer may see of one study is not for the next. */
  async forgetIfForAnother(): Promise<void> {
    if (!this.listing) return;
    const { dir, reviewer } = this.listing;
    if ((await this.host.study()).dir !== dir || (await this.host.reviewer()) !== reviewer) this.forget();
  }

  async open(patient: string): Promise<void> {
    const mistake = this.listing?.shown.find((shown) => shown.patient === patient);
    if (!mistake) return;
    const at = await inWorker('evaluation', 'evidence', { study: await this.host.study(), mistake });
    await this.host.openChart(patient, { at });
  }

  private forget(): void {
    this.listing = undefined;
    this.show(null);
  }
}

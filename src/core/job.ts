export interface Progress {
  /** What is being done, such as "Reading charts". Never holds patient data. */
  step: string;
  done: number;
  /** Zero when it is not known. */
  total: number;
}

/** How long work reports its progress and learns that it was cancelled. */
export interface Job {
  signal?: AbortSignal;
  progress?: (progress: Progress) => void;
}

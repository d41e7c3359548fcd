/** The part of ml-svm 2.1 that the adapter uses; the package has no types. */
declare module 'ml-svm' {
  export default class SVM {
    constructor(options: {
      C: number;
      tol: number;
      maxPasses: number;
      maxIterations: number;
      kernel: 'linear' | 'rbf';
      kernelOptions?: { sigma: number };
      whitening: boolean;
      alphaTol: number;
      random: () => number;
    });
    /** One for each row while training, and afterwards for each whose α is above `alphaTol`. */
    alphas: number[];
    b: number;
    train(rows: number[][], signs: number[]): void;
    _marginOnePrecomputed(row: number, kernel: unknown): number;
  }
}

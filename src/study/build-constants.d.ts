/** The folder of the running bundle, which also holds the worker and SQLite's wasm. Set by scripts/build.mjs. */
declare const DIST_DIR: string;
/** A hash of the code that analyses a chart. Set by scripts/build.mjs. */
declare const ENGINE_VERSION: string;

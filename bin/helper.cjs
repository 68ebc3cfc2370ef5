// A further thread of a large job.
require("./load.cjs")
  .load(require.resolve("../dist/cli.cjs"))
  .help(require("node:worker_threads").workerData);

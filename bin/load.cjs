const { existsSync, readFileSync, writeFileSync } = require("node:fs");
const { createRequire } = require("node:module");
const { dirname } = require("node:path");
const { Script } = require("node:vm");

/** Words of the jobs that look at cells. The others start sooner without their code. */
const READS_CELLS = /inspect|--(protect|check|safe-harbor|recipe|mask|code|coarsen|shift)/;

/** Loads the built command with the code that the build compiled, which spares a third of a short run. */
exports.load = (filename, args) => {
  const job = !args || READS_CELLS.test(args.join()) ? "cells" : "plain";
  // Compiled code is of use only to the engine that made it.
  const cache = `${filename}.${job}.${process.platform}-${process.arch}-${process.version}.cache`;
  const script = new Script(
    `(function (require, module, __filename) {${readFileSync(filename, "utf8")}\n})`,
    {
      filename,
      cachedData: existsSync(cache) ? readFileSync(cache) : undefined,
    },
  );
  const built = {};
  script.runInThisContext()(createRequire(filename), built, filename);
  return {
    main: () => built.exports.main(dirname(dirname(filename)), args),
    help: (port) => built.exports.help(port),
    keepCompiled: () => writeFileSync(cache, script.createCachedData()),
  };
};

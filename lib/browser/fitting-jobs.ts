/** The worker's jobs that shape an export for others: by their template, or as a file for each value. Their code loads on first use. */

import { openTable } from "../engine/open/open.ts";
import type { OutputFormat } from "../engine/passes/output/output-format.ts";
import { isKept } from "../projection/choice.ts";
import { blobSource } from "./blob-source.ts";
import { type About, type HeldTables, MOST_CONVERTED_BYTES } from "./held-tables.ts";
import type { Pacer } from "./pacer.ts";
import type { JobContext } from "./protocol.ts";
import { pageScratches } from "./sinks.ts";

export function fittingJobs(held: HeldTables, pacer: Pacer) {
  return {
    /** What the user has left out is not brought back unasked. */
    matchTemplate: (request: About & { file: File }, { signal }: JobContext) =>
      pacer.first(async () => {
        const { matchesFor, templateNames } = await import("../engine/template/template.ts");
        const { file } = request;
        const options = {
          name: file.name,
          maxBytes: MOST_CONVERTED_BYTES,
          scratch: pageScratches(0),
          signal,
        };
        const template = await templateNames((reading) =>
          openTable(blobSource(file), { ...reading, ...options }),
        );
        const planned = await held.planned({ ...request, hurried: true }, { signal, pace: pacer.foreground });
        const { names, origin } = planned.table.info;
        const kept = [...names.keys()].filter((column) => isKept(planned.choice, column));
        const visible = [...names.keys()].filter((column) => !origin.hiddenColumns?.includes(column));
        return { template, matches: await matchesFor(planned, template, kept.length > 0 ? kept : visible) };
      }),

    /** @param request.judged With each file's verdict, which may take long. */
    listFiles: (request: About & { format: OutputFormat; judged: boolean }, { signal }: JobContext) =>
      pacer.first(async () => {
        const [{ fileName, namedFiles, rowsIn }, { outputName }] = await Promise.all([
          import("../engine/job/file-names.ts"),
          import("../engine/passes/output/output-format.ts"),
        ]);
        const planned = await held.planned(request, { signal, pace: pacer.foreground });
        const named = await namedFiles(planned);
        const verdicts = request.judged
          ? await (await import("../engine/job/file-verdicts.ts")).fileVerdicts(planned, named, false)
          : [];
        const whole = outputName(planned.table.info, request.format);
        const files = rowsIn(named).map((rows, at) => ({
          label: named.labels[at],
          name: fileName(whole, named.labels[at]),
          rows,
          alone: verdicts[at]?.groups?.singledOut,
        }));
        return { files, numbered: named.numbered, joined: named.values.includes(null) };
      }),
  };
}

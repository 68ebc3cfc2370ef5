import type { ByteSource } from "../../base/bytes.ts";
import type { ZipFile } from "../archive/zip-reader.ts";
import { remember } from "../memory.ts";
import type { Unpacked, UnpackOptions } from "../unpacked.ts";
import { convertWorkbook } from "./convert.ts";
import type { Memory } from "./workbook.ts";

/** Converts one sheet of a workbook. Without `zip`, it is an .xls. */
export async function readWorkbook(
  source: ByteSource,
  options: UnpackOptions,
  zip?: { files: ZipFile[]; kind: "xlsx" | "ods" },
): Promise<Unpacked> {
  const memory: Memory = (read) => remember(source, "workbook", read);
  if (!zip)
    return convertWorkbook(await (await import("../xls/read.ts")).openXls(source, options, memory), options);
  const { open } = await (zip.kind === "xlsx" ? import("../xlsx/read.ts") : import("../ods/read.ts"));
  return convertWorkbook(await open(zip.files, options, memory), options);
}

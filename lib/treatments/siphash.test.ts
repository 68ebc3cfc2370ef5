import { expect, test } from "vitest";
import { ByteBuffer } from "../base/byte-buffer.ts";
import { sipHash } from "./siphash.ts";

const counting = (length) => Uint8Array.from({ length }, (_, at) => at);

// The key and the messages of the authors' test vectors, with the digests that OpenSSL gives.
test.each([
  [0, "a3817f04ba25a8e66df67214c7550293"],
  [1, "da87c1d86b99af44347659119b22fc45"],
  [3, "9c70b60c5267a94e5f33b6b02985ed51"],
  [4, "f88164c12d9c8faf7d0f6e7c7bcd5579"],
  [5, "1368875980776f8854527a07690e9627"],
  [7, "a1f1ebbed8dbc153c0b84aa61ff08239"],
  [8, "3b62a9ba6258f5610f83e264f31497b4"],
  [9, "264499060ad9baabc47f8b02bb6d71ed"],
  [15, "5493e99933b0a8117e08ec0f97cfc3d9"],
  [16, "6ee2a4ca67b054bbfd3315bf85230577"],
  [63, "5150d1772f50834a503e069a973fbd7c"],
  [300, "ce005a406d14b36d5386b5f7a7e1b311"],
])("a message of %i bytes has the standard digest, whatever lies after it", (length, expected) => {
  const message = new ByteBuffer();
  message.bytes.fill(0xff);
  message.append(counting(length));
  const digest = new Int32Array(4);
  sipHash(new Int32Array(counting(16).buffer), message.view, 0, length, digest);
  expect(Buffer.from(digest.buffer).toString("hex")).toBe(expected);
});

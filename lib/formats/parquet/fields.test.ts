import { parquetSchema } from "hyparquet";
import { expect, test } from "vitest";
import { fieldsOf, flatten } from "./fields.ts";

const group = (name, repetition_type, num_children, converted_type?) => ({
  name,
  repetition_type,
  num_children,
  converted_type,
});
const value = (name, repetition_type) => ({ name, repetition_type, type: "INT32" });
const LIST = group("a", "OPTIONAL", 1, "LIST");

// The layouts are those of the format's "Backward-compatibility rules".
test.each([
  ["a repeated value", [value("a", "REPEATED")], [["a.list.element", 1, 1]]],
  ["a list of two levels", [LIST, value("array", "REPEATED")], [["a.list.element", 2, 1]]],
  [
    "a list of three levels",
    [LIST, group("bag", "REPEATED", 1), value("item", "OPTIONAL")],
    [["a.list.element", 3, 1]],
  ],
  [
    "Avro's list of structs",
    [LIST, group("array", "REPEATED", 1), value("x", "REQUIRED")],
    [["a.list.element.x", 2, 1]],
  ],
  [
    "Thrift's list of structs",
    [LIST, group("a_tuple", "REPEATED", 1), value("x", "OPTIONAL")],
    [["a.list.element.x", 3, 1]],
  ],
  [
    "Avro's list of lists",
    [LIST, group("array", "REPEATED", 1, "LIST"), value("array", "REPEATED")],
    [["a.list.element.list.element", 3, 2]],
  ],
  [
    "an old map",
    [
      group("a", "OPTIONAL", 1, "MAP_KEY_VALUE"),
      group("map", "REPEATED", 2),
      value("k", "REQUIRED"),
      value("v", "OPTIONAL"),
    ],
    [
      ["a.key_value.key", 2, 1],
      ["a.key_value.value", 3, 1],
    ],
  ],
])("%s is written in today's layout, with the levels that its pages have", (_, elements, leaves) => {
  const fields = fieldsOf(parquetSchema({ schema: [{ name: "root", num_children: 1 }, ...elements] }));
  expect(
    flatten(fields).leaves.map(({ path, definition, repetition }) => [
      path.join("."),
      definition,
      repetition,
    ]),
  ).toEqual(leaves);
});

/** The package's main entry loads the grammar of every property, and only that entry has types. */
declare module "css-tree/parser" {
  const parse: typeof import("css-tree").parse;
  export default parse;
}

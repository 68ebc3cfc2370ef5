import "./before-after.css";

/** A value in which nothing is invisible: a blank is named, and outer spaces are drawn. */
function ExampleValue({ text }: { text: string }) {
  if (text === "") return <i>blank</i>;
  return (
    <bdi className="clip" title={text}>
      {text.replace(/^\s+|\s+$/g, (spaces) => "␣".repeat(spaces.length))}
    </bdi>
  );
}

/** A real value, and what becomes of it. */
export function BeforeAfter({ before, after }: { before: string; after: string }) {
  return (
    <span className="before-after">
      <ExampleValue text={before} /> → <ExampleValue text={after} />
    </span>
  );
}

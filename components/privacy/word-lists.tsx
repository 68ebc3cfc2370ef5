import { useState } from "react";
import type { Words } from "../../lib/projection/choice.ts";
import { TextArea } from "../controls/fields.tsx";
import { typedWords } from "./draft.ts";

interface WordListProps {
  label: string;
  example: string;
  words: string[];
  onChange(words: string[]): void;
}

/** The box is the list, so nothing that was typed can be left unadded. */
function WordList({ label, example, words, onChange }: WordListProps) {
  const [text, setText] = useState(words.join("\n"));
  const type = (value: string): void => {
    setText(value);
    onChange(typedWords(value));
  };
  return <TextArea label={label} rows={3} placeholder={example} value={text} onChange={type} />;
}

export function WordLists({ words, onChange }: { words: Words; onChange(words: Words): void }) {
  return (
    <div className="stack">
      <div className="word-lists">
        <WordList
          label="Words to mask"
          example="A name, a place or a project"
          words={words.mask}
          onChange={(mask) => onChange({ ...words, mask })}
        />
        <WordList
          label="Words never to mask"
          example="Will, May"
          words={words.exempt}
          onChange={(exempt) => onChange({ ...words, exempt })}
        />
      </div>
      <p className="muted">One to a line, or with commas between. </p>
    </div>
  );
}

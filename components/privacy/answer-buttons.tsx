import { Button } from "../controls/button.tsx";
import { useWork } from "../workspace/work.ts";
import { ANSWER_LABELS, type Answer, withAnswers } from "./answers.ts";

interface AnswerButtonsProps {
  column: number;
  answers: Answer[];
  given?: Answer;
  kinds: string[];
}

export function AnswerButtons({ column, answers, given, kinds }: AnswerButtonsProps) {
  const { editor, names } = useWork();
  return (
    <fieldset className="answers row wrap" aria-label={names[column]}>
      {answers.map((each) => (
        <Button
          key={each}
          look="small"
          aria-pressed={each === given}
          onClick={() => editor.edit((now) => withAnswers(now, [{ column, answer: each, kinds }]))}
        >
          {ANSWER_LABELS[each]}
        </Button>
      ))}
    </fieldset>
  );
}

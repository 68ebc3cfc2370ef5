import type { ReactNode } from "react";
import { Store } from "../../lib/browser/store.ts";
import { Button } from "../controls/button.tsx";
import { Dialog } from "../controls/dialog.tsx";
import { useStore } from "../controls/use-store.ts";

interface Asked {
  title: string;
  text: string;
  /** What the question is about. */
  shown?: ReactNode;
  answers: readonly string[];
  /** The last answer is suggested, unless this is false. */
  suggests?: boolean;
}

const asking = new Store<{ asked?: Asked & { settle(answer?: string): void } }>({});

/** Puts a short question over whatever is on screen. Closing it gives no answer. */
export function ask<const Answer extends string>(
  asked: Asked & { answers: readonly Answer[] },
): Promise<Answer | undefined> {
  asking.get().asked?.settle();
  return new Promise((resolve) => {
    const settle = (answer?: string): void => {
      asking.set({ asked: undefined });
      resolve(answer as Answer);
    };
    asking.set({ asked: { ...asked, settle } });
  });
}

export function Asking() {
  const { asked } = useStore(asking);
  if (!asked) return null;
  const { title, text, shown, answers, suggests = true, settle } = asked;
  return (
    <Dialog
      key={text}
      title={title}
      onClose={() => settle()}
      actions={answers.map((answer) => {
        const suggested = suggests && answer === answers.at(-1);
        return (
          <Button
            key={answer}
            look={suggested ? "primary" : ""}
            data-autofocus={suggested || undefined}
            onClick={() => settle(answer)}
          >
            {answer}
          </Button>
        );
      })}
    >
      <p>{text}</p>
      {shown}
    </Dialog>
  );
}

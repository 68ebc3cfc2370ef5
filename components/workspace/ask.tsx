import type { ReactNode } from "react";
import { Store } from "../../lib/browser/store.ts";
import { Button } from "../controls/button.tsx";
import { Dialog } from "../controls/dialog.tsx";
import { useStore } from "../controls/use-store.ts";

interface Asked<Answer> {
  title: string;
  text: string;
  /** What the question is about. */
  shown?: ReactNode;
  /** What each button's label stands for. */
  answers: Record<string, Answer>;
  /** The last answer is suggested, unless this is false. */
  suggests?: boolean;
}

const asking = new Store<{ asked?: Asked<unknown> & { settle(answer?: unknown): void } }>({});

/** Puts a short question over whatever is on screen. Closing it gives no answer. */
export function ask<Answer>(asked: Asked<Answer>): Promise<Answer | undefined> {
  asking.get().asked?.settle();
  return new Promise((resolve) => {
    const settle = (answer?: unknown): void => {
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
  const suggested = suggests && Object.keys(answers).at(-1);
  return (
    <Dialog
      key={text}
      title={title}
      onClose={() => settle()}
      actions={Object.entries(answers).map(([label, answer]) => (
        <Button
          key={label}
          look={label === suggested ? "primary" : ""}
          data-autofocus={label === suggested || undefined}
          onClick={() => settle(answer)}
        >
          {label}
        </Button>
      ))}
    >
      <p>{text}</p>
      {shown}
    </Dialog>
  );
}

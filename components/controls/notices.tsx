import { CircleAlert, Info, X } from "lucide-react";
import type { ReactNode } from "react";
import { isAbort, toFailure } from "../../lib/browser/protocol.ts";
import { Store } from "../../lib/browser/store.ts";
import { IconButton } from "./button.tsx";
import { useStore } from "./use-store.ts";

interface Notice {
  text: string;
  action?: ReactNode;
}

/** The latest error and the latest piece of news. Each stays until it is dismissed or outdated. */
const notices = new Store<{ error?: Notice; news?: Notice }>({});

export function tell(text: string, action?: ReactNode): void {
  notices.set({ news: { text, action } });
}

export function showError(error: unknown, reword = (message: string) => message, action?: ReactNode): void {
  if (!isAbort(error)) notices.set({ error: { text: reword(toFailure(error).message), action } });
}

export function clearNotices(): void {
  notices.set({ error: undefined, news: undefined });
}

export function Notices() {
  const { error, news } = useStore(notices);
  return (
    <div aria-live="polite">
      {error && (
        <div className="bar error" role="alert">
          <CircleAlert />
          <p>{error.text}</p>
          <div className="row">
            {error.action}
            <IconButton
              icon={X}
              label="Dismiss the error"
              onClick={() => notices.set({ error: undefined })}
            />
          </div>
        </div>
      )}
      {news && (
        <div className="bar">
          <Info />
          <p>{news.text}</p>
          <div className="row">
            {news.action}
            <IconButton icon={X} label="Dismiss the note" onClick={() => notices.set({ news: undefined })} />
          </div>
        </div>
      )}
    </div>
  );
}

import { useEffect, useEffectEvent, useState } from "react";
import { WorkerClient } from "../../lib/browser/worker-client.ts";

interface IncomingFilesProps {
  /** Whether pasted text opens as a table. With a file open it does not, since a stray paste would close that file. */
  takesText: boolean;
  onFiles(files: File[]): void;
}

/** Takes files that are dropped or pasted anywhere on the page. */
export function IncomingFiles({ takesText, onFiles }: IncomingFilesProps) {
  const [over, setOver] = useState(false);

  const onDrag = useEffectEvent((event: DragEvent) => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    if (event.type === "dragover") WorkerClient.warmUp();
    setOver(event.type === "dragover" || (event.type === "dragleave" && event.relatedTarget !== null));
    if (event.type === "drop") onFiles([...event.dataTransfer.files]);
  });

  const onPaste = useEffectEvent((event: ClipboardEvent) => {
    if (
      event.target instanceof Element &&
      event.target.matches("textarea, input:is([type=text], [type=search])")
    )
      return;
    const text = event.clipboardData?.getData("text/plain") ?? "";
    const files = [...(event.clipboardData?.files ?? [])];
    // A spreadsheet puts a picture of the copied cells beside their text.
    if (files.some(({ type }) => !type.startsWith("image/"))) onFiles(files);
    else if (takesText) onFiles(text.trim() === "" ? files : [new File([text], "pasted")]);
  });

  useEffect(() => {
    const listening = new AbortController();
    const { signal } = listening;
    for (const type of ["dragover", "dragleave", "drop"] as const) addEventListener(type, onDrag, { signal });
    addEventListener("paste", onPaste, { signal });
    return () => listening.abort();
  }, []);

  return over && <div className="drop-cover">Let go to open</div>;
}

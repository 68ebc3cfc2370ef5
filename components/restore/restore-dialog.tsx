import { Check, Copy, Download, FileText, FolderOpen, KeyRound, X } from "lucide-react";
import { useEffect, useState } from "react";
import { download } from "../../lib/browser/download.ts";
import { type ResultOf, WorkerClient } from "../../lib/browser/worker-client.ts";
import { Button, IconButton } from "../controls/button.tsx";
import { Dialog } from "../controls/dialog.tsx";
import { TextArea } from "../controls/fields.tsx";
import { Problem, useAttempt } from "../controls/problem.tsx";
import { Progress } from "../controls/progress.tsx";
import { useStore } from "../controls/use-store.ts";
import { FileButton } from "../open/file-button.tsx";
import { useAnswer } from "../workspace/use-answer.ts";
import { type KnownList, saveList, wayBack } from "./way-back.ts";
import "./restore.css";

/** A worker of its own, since the tables' may be gone. Closing it frees the real values. */
function useWorker(): WorkerClient | undefined {
  const [client, setClient] = useState<WorkerClient>();
  useEffect(() => {
    const taken = WorkerClient.take();
    setClient(taken);
    return () => {
      taken.close();
      WorkerClient.warmUp();
    };
  }, []);
  return client;
}

function Lists({ lists }: { lists: KnownList[] }) {
  return (
    <section className="stack" aria-label="Code lists">
      {lists.length === 0 && (
        <p>Open the code list that the export was made with. It stays on this device.</p>
      )}
      <ul className="restore-lists row wrap">
        {lists.map((list, at) => {
          const nth = lists
            .slice(0, at + 1)
            .filter(({ exportName }) => exportName === list.exportName).length;
          const title = list.exportName
            ? `Codes of ${list.exportName}${nth > 1 ? ` (${nth})` : ""}`
            : list.file.name;
          return (
            <li key={list.id} className="restore-file row">
              <KeyRound />
              <span className="clip">{title}</span>
              {list.exportName ? (
                <IconButton
                  icon={Download}
                  label="Save as a code list, to keep private"
                  onClick={() => saveList(list)}
                />
              ) : (
                <IconButton icon={X} label={`Close ${title}`} onClick={() => wayBack.forget(list)} />
              )}
            </li>
          );
        })}
        <li>
          <FileButton
            label={lists.length > 0 ? "Add a code list" : "Open a code list"}
            look={lists.length > 0 ? "quiet small" : ""}
            icon={KeyRound}
            multiple
            onFiles={(files) => {
              for (const file of files) wayBack.remember(file);
            }}
          />
        </li>
      </ul>
    </section>
  );
}

function Result({ result }: { result: ResultOf<"restore"> }) {
  const { notes, shown, isCut, restored, unknown, shared } = result;
  return (
    <section className="stack" aria-label="Result">
      <ul
        className={restored === 0 || unknown + shared > 0 ? "restore-notes warn" : "restore-notes"}
        aria-live="polite"
      >
        {notes.map((note) => (
          <li key={note}>{note}</li>
        ))}
      </ul>
      {shown && (
        <TextArea
          label={isCut ? "The start of the result" : "With the real values"}
          className="input restore-text"
          rows={9}
          wrap={result.format === "text" ? "soft" : "off"}
          readOnly
          value={shown}
        />
      )}
    </section>
  );
}

export function RestoreDialog() {
  const { lists, text, file } = useStore(wayBack);
  const client = useWorker();
  const [problem, attempt] = useAttempt();
  const [copied, setCopied] = useState<Blob>();
  const [fraction, setFraction] = useState(0);
  const isAsked = lists.length > 0 && (file !== undefined || text.trim() !== "");
  const { value, failure, pending } = useAnswer(
    (signal) => {
      setFraction(0);
      if (!isAsked) return undefined;
      return client?.call(
        "restore",
        { lists: lists.map(({ id, file }) => ({ id, file })), file: file ?? new File([text], "pasted") },
        { signal, onUpdate: setFraction },
      );
    },
    [client, lists, text, file],
  );
  const result = pending ? undefined : value;

  const copy = async ({ blob, encoding }: NonNullable<typeof result>): Promise<void> => {
    await navigator.clipboard.writeText(await (client as WorkerClient).call("textOf", { blob, encoding }));
    setCopied(blob);
  };
  const isCopied = result !== undefined && copied === result.blob;
  const actions = (
    <>
      {!["xlsx", "zip", "parquet"].includes(value?.format ?? "") && (
        <Button
          look={file ? "" : "primary"}
          disabled={!result}
          onClick={() => result && attempt(copy(result))}
        >
          {isCopied ? <Check /> : <Copy />}
          {isCopied ? "Copied" : "Copy"}
        </Button>
      )}
      <Button
        look={file ? "primary" : ""}
        disabled={!result}
        onClick={() => result && download(result.blob, result.name)}
      >
        <Download />
        Download
      </Button>
    </>
  );

  return (
    <Dialog title="Restore the real values" wide actions={actions} onClose={wayBack.hide}>
      <Lists lists={lists} />
      <div className="stack">
        {!file && (
          <TextArea
            label="Paste what came back: an answer, a table or a single code"
            className="input restore-text"
            rows={5}
            data-autofocus
            value={text}
            onChange={(typed) => wayBack.set({ text: typed })}
          />
        )}
        <div className="row wrap">
          {file && (
            <span className="restore-file row">
              <FileText />
              <span className="clip">{file.name}</span>
              <IconButton
                icon={X}
                label={`Close ${file.name}`}
                onClick={() => wayBack.set({ file: undefined })}
              />
            </span>
          )}
          <FileButton
            label={file ? "Open another file" : "Or open it as a file"}
            look="quiet small"
            icon={FolderOpen}
            onFiles={wayBack.take}
          />
        </div>
      </div>
      {isAsked && pending && file && <Progress label="Restoring" fraction={fraction} />}
      <Problem>{failure?.message ?? problem}</Problem>
      {isAsked && value && !(pending && file) && <Result result={value} />}
    </Dialog>
  );
}

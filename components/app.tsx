"use client";

import { lazy, Suspense, useEffect, useState } from "react";
import { registerOffline } from "../lib/browser/offline/register.ts";
import { sweepStagedFiles } from "../lib/browser/staged-files.ts";
import { WorkerClient } from "../lib/browser/worker-client.ts";
import { clearNotices, Notices } from "./controls/notices.tsx";
import { Recovery } from "./controls/recovery.tsx";
import { EmptyScreen } from "./open/empty-screen.tsx";
import { IncomingFiles } from "./open/incoming-files.tsx";
import { OpeningBar, useOpener } from "./open/opener.tsx";
import { Workspace } from "./workspace/workspace.tsx";
import "./controls/controls.css";
import "./app.css";

const BatchDialog = lazy(async () => ({ default: (await import("./batch/batch-dialog.tsx")).BatchDialog }));

export function App() {
  const { editor, opening, open, close } = useOpener();
  const [batch, setBatch] = useState<{ files: File[]; shown: boolean } | null>(null);

  useEffect(() => {
    WorkerClient.warmUp();
    registerOffline();
    void sweepStagedFiles();
  }, []);

  const onFiles = (files: File[]): void => {
    if (files.length === 0) return;
    clearNotices();
    setBatch(files.length > 1 ? { files, shown: true } : null);
    if (files.length === 1) void open(files[0]);
  };

  const notices = (
    <>
      {opening && <OpeningBar {...opening} />}
      <Notices />
    </>
  );

  return (
    <div className="app">
      <Recovery
        onRetry={() => {
          editor?.hideDialog();
          setBatch(null);
        }}
      >
        {editor ? (
          <Workspace
            key={editor.id}
            editor={editor}
            notices={notices}
            waiting={
              batch
                ? { count: batch.files.length, show: () => setBatch({ ...batch, shown: true }) }
                : undefined
            }
            onFiles={onFiles}
            onClose={() => {
              setBatch(null);
              close();
            }}
          />
        ) : (
          <EmptyScreen notices={notices} onFiles={onFiles} />
        )}
        {batch?.shown && (
          <Suspense>
            <BatchDialog
              key={batch.files.map(({ name, lastModified }) => name + lastModified).join()}
              files={batch.files}
              editor={editor}
              onOpenOne={(file) => {
                setBatch({ ...batch, shown: false });
                void open(file);
              }}
              onClose={() => setBatch(editor ? { ...batch, shown: false } : null)}
            />
          </Suspense>
        )}
      </Recovery>
      <IncomingFiles onFiles={onFiles} takesText={!editor} />
    </div>
  );
}

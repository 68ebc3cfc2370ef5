"use client";

import { lazy, Suspense, useEffect, useState, useSyncExternalStore } from "react";
import { registerOffline } from "../lib/browser/offline/register.ts";
import { sweepStagedFiles } from "../lib/browser/staged-files.ts";
import { WorkerClient } from "../lib/browser/worker-client.ts";
import { keepFocus } from "./controls/focus.ts";
import { Notices, showError } from "./controls/notices.tsx";
import { Recovery } from "./controls/recovery.tsx";
import { useStore } from "./controls/use-store.ts";
import { openings } from "./open/add-tabs.ts";
import { EmptyScreen } from "./open/empty-screen.tsx";
import { IncomingFiles } from "./open/incoming-files.tsx";
import { desk, OpeningBar, openFiles } from "./open/opener.tsx";
import { wayBack } from "./restore/way-back.ts";
import { Asking } from "./workspace/ask.tsx";
import type { Workspace } from "./workspace/workspace.tsx";
import "./controls/controls.css";
import "./app.css";

const RestoreDialog = lazy(async () => ({
  default: (await import("./restore/restore-dialog.tsx")).RestoreDialog,
}));

/** The first screen shows without the code for tables, which then loads while a file is being chosen. */
function useWorkspace(needed: boolean): typeof Workspace | undefined {
  const [loaded, setLoaded] = useState<{ Workspace: typeof Workspace }>();
  useEffect(() => {
    const load = (): void =>
      void import("./workspace/workspace.tsx").then(setLoaded, (error) => needed && showError(error));
    if (needed || document.readyState === "complete") load();
    else addEventListener("load", load, { once: true });
  }, [needed]);
  return loaded?.Workspace;
}

export function App() {
  const { tabSet } = useStore(desk);
  const { opening } = useStore(openings);
  const isRestoring = useSyncExternalStore(
    wayBack.subscribe,
    () => wayBack.get().isOpen,
    () => false,
  );
  const Tables = useWorkspace(Boolean(tabSet));

  useEffect(keepFocus, []);
  useEffect(() => {
    WorkerClient.warmUp();
    registerOffline();
    void sweepStagedFiles();
  }, []);

  useEffect(() => {
    if (!tabSet) return;
    const askFirst = (event: BeforeUnloadEvent): void => {
      if (tabSet.hasUnsaved) event.preventDefault();
    };
    addEventListener("beforeunload", askFirst);
    return () => removeEventListener("beforeunload", askFirst);
  }, [tabSet]);

  const notices = (
    <>
      {opening && <OpeningBar {...opening} />}
      <Notices />
    </>
  );

  return (
    <div className="app">
      <Recovery onRetry={() => tabSet?.show()}>
        {tabSet && Tables ? (
          <Tables key={tabSet.id} tabSet={tabSet} notices={notices} />
        ) : (
          <EmptyScreen notices={notices} onFiles={openFiles} />
        )}
        <Suspense>{isRestoring && <RestoreDialog />}</Suspense>
        <Asking />
      </Recovery>
      <IncomingFiles onFiles={isRestoring ? wayBack.take : openFiles} takesText={!tabSet && !isRestoring} />
    </div>
  );
}

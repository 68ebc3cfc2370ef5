import { Ellipsis, FolderOpen, Layers, Redo2, SlidersHorizontal, Undo2 } from "lucide-react";
import { WorkerClient } from "../../lib/browser/worker-client.ts";
import { Button, IconButton } from "../controls/button.tsx";
import { formatSize } from "../controls/file-size.ts";
import { MenuButton } from "../controls/menu.tsx";
import { addTabs } from "../open/add-tabs.ts";
import { LICENCES, MANUAL, ManualLink } from "../open/empty-screen.tsx";
import { FileButton } from "../open/file-button.tsx";
import { Logo } from "../open/logo.tsx";
import { otherSheets } from "../open/open-tabs.ts";
import { chooseMoreFiles, closeAll, closeTab, openFiles } from "../open/opener.tsx";
import { describeReading, isReadPlainly } from "../reading/describe-reading.ts";
import { PartPickers } from "../reading/part-pickers.tsx";
import { wayBack } from "../restore/way-back.ts";
import { TidyButton } from "../tidy/tidy-button.tsx";
import { useTab } from "./use-tab.ts";

export function FileLine() {
  const { tab, tabSet, tabs, states, preparing, info, count, past, future, view, names, judgement } =
    useTab();
  const reading = describeReading(info, count.rest, states);
  const isSet = tabs.length > 1;
  const unopened = otherSheets(tabSet, tab);
  const part = info.origin.format === "json" ? "list" : "sheet";
  return (
    <div className="file-line">
      <Logo />
      <h1 className="clip" title={info.fileName}>
        {info.fileName}
      </h1>
      <span className="file-size muted wide-only">{formatSize(info.fileSize)}</span>
      <div className="file-reading row">
        <PartPickers />
        {unopened.length > 0 && (
          <Button
            look="all-sheets"
            title={`Each ${part} gets a tab, and one export holds them all`}
            aria-disabled={preparing > 0}
            onClick={() => preparing === 0 && addTabs(tabSet, unopened, tab)}
          >
            <Layers />
            Open all {part}s
          </Button>
        )}
        <Button
          look={`quiet reading-button ${isReadPlainly(info, count.rest) ? "wide-only" : ""}`}
          title={`${reading}. Change how the file is read`}
          onClick={() => tab.show({ kind: "reading" })}
        >
          <span className="clip">{reading}</span>
          <SlidersHorizontal />
        </Button>
      </div>
      <TidyButton />
      <div className="file-actions row">
        {past.length + future.length > 0 && (
          <>
            <IconButton icon={Undo2} label="Undo" aria-disabled={past.length === 0} onClick={tabSet.undo} />
            <IconButton
              icon={Redo2}
              label="Redo"
              look={future.length > 0 ? "quiet" : "quiet wide-only"}
              aria-disabled={future.length === 0}
              onClick={tabSet.redo}
            />
          </>
        )}
        <FileButton
          label="Open a file"
          icon={FolderOpen}
          look="quiet"
          multiple
          onChoosing={isSet ? undefined : WorkerClient.warmUp}
          onFiles={openFiles}
        >
          <span className="wide-only">Open</span>
        </FileButton>
        <Button look="quiet wide-only" onClick={() => tab.show({ kind: "recipes" })}>
          Recipes
        </Button>
        <ManualLink look="wide-only" />
        <MenuButton
          icon={Ellipsis}
          label="More"
          groups={() => [
            [
              { label: "Recipes…", run: () => tab.show({ kind: "recipes" }) },
              { label: "Add a column…", run: () => tab.show({ kind: "add" }) },
              { label: "Fit to a template…", run: () => tab.show({ kind: "template" }) },
              { label: "Code list…", run: () => tab.show({ kind: "code-list" }) },
              { label: "Restore real values…", run: wayBack.show },
              { label: "Go to row…", hint: "Ctrl+G", run: () => tab.show({ kind: "go-to" }) },
              {
                label: "Show the original",
                toggle: true,
                checked: view === "original",
                run: () => tab.set({ view: view === "result" ? "original" : "result" }),
              },
            ],
            (judgement?.text ?? []).slice(0, 3).map((column) => ({
              label: `Read and redact ${names[column]}…`,
              run: () => tab.show({ kind: "redact", column }),
            })),
            [
              { label: "How the file is read…", run: () => tab.show({ kind: "reading" }) },
              { label: "Output schema…", run: () => tab.show({ kind: "schema" }) },
              { label: "Keyboard shortcuts…", run: () => tab.show({ kind: "shortcuts" }) },
              { label: "Manual", run: () => void window.open(MANUAL, "_blank", "noreferrer") },
              {
                label: "Licences and credits",
                run: () => void window.open(LICENCES, "_blank", "noreferrer"),
              },
            ],
            [
              { label: "Add files…", run: () => chooseMoreFiles(tabSet) },
              isSet && { label: "Close this table", run: () => closeTab(tabSet, tab) },
              { label: isSet ? "Close all" : "Close the file", run: () => closeAll(tabSet) },
            ],
          ]}
        />
      </div>
    </div>
  );
}

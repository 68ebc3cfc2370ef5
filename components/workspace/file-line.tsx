import { Ellipsis, FolderOpen, Redo2, SlidersHorizontal, Undo2 } from "lucide-react";
import { WorkerClient } from "../../lib/browser/worker-client.ts";
import { Button, IconButton } from "../controls/button.tsx";
import { formatSize } from "../controls/file-size.ts";
import { MenuButton } from "../controls/menu.tsx";
import { FileButton } from "../open/file-button.tsx";
import { Logo } from "../open/logo.tsx";
import { describeReading } from "../reading/describe-reading.ts";
import { PartPickers } from "../reading/part-pickers.tsx";
import { useWork } from "./work.ts";

export function FileLine({ onFiles, onClose }: { onFiles(files: File[]): void; onClose(): void }) {
  const { editor, info, past, future, view } = useWork();
  const reading = describeReading(info);
  return (
    <div className="file-line">
      <Logo />
      <h1 className="clip" title={info.fileName}>
        {info.fileName}
      </h1>
      <span className="file-size muted wide-only">{formatSize(info.fileSize)}</span>
      <div className="file-reading row">
        <PartPickers />
        <Button
          look="quiet"
          title={`${reading}. Change how the file is read`}
          onClick={() => editor.show({ kind: "reading" })}
        >
          <span className="clip">{reading}</span>
          <SlidersHorizontal />
        </Button>
      </div>
      <div className="file-actions row">
        {past.length + future.length > 0 && (
          <>
            <IconButton icon={Undo2} label="Undo" aria-disabled={past.length === 0} onClick={editor.undo} />
            <IconButton icon={Redo2} label="Redo" aria-disabled={future.length === 0} onClick={editor.redo} />
          </>
        )}
        <FileButton
          label="Open a file"
          look="quiet"
          multiple
          onChoosing={WorkerClient.warmUp}
          onFiles={onFiles}
        >
          <FolderOpen />
          <span className="wide-only">Open</span>
        </FileButton>
        <MenuButton
          icon={Ellipsis}
          label="More"
          groups={() => [
            [
              { label: "Recipes…", run: () => editor.show({ kind: "recipes" }) },
              { label: "Output schema…", run: () => editor.show({ kind: "schema" }) },
              { label: "Go to row…", hint: "Ctrl+G", run: () => editor.show({ kind: "go-to" }) },
              {
                label: "Show the original",
                toggle: true,
                checked: view === "original",
                run: () => editor.set({ view: view === "result" ? "original" : "result" }),
              },
            ],
            [
              { label: "How the file is read…", run: () => editor.show({ kind: "reading" }) },
              { label: "Keyboard shortcuts…", run: () => editor.show({ kind: "shortcuts" }) },
            ],
            [{ label: "Close the file", run: onClose }],
          ]}
        />
      </div>
    </div>
  );
}

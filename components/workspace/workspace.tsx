import { Files } from "lucide-react";
import type { ReactNode } from "react";
import { Button } from "../controls/button.tsx";
import { ExportBar } from "../export/export-bar.tsx";
import { OpeningBar } from "../open/opener.tsx";
import { Picker } from "../picker/picker.tsx";
import { Preview } from "../preview/preview.tsx";
import { Banner } from "../privacy/banner.tsx";
import { PrivacyPanel } from "../privacy/panel.tsx";
import { useSingling } from "../privacy/use-singling.ts";
import { RecipeOffer } from "../recipes/offer.tsx";
import { Dialogs } from "./dialogs.tsx";
import type { Editor } from "./editor.ts";
import { FileLine } from "./file-line.tsx";
import { useShortcuts } from "./shortcuts.tsx";
import { useWorkOf, WorkContext } from "./work.ts";
import "./workspace.css";

interface WorkspaceProps {
  editor: Editor;
  notices: ReactNode;
  /** Several files that wait for a choice to be made on this one. */
  waiting?: { count: number; show(): void };
  onFiles(files: File[]): void;
  onClose(): void;
}

export function Workspace({ editor, notices, waiting, onFiles, onClose }: WorkspaceProps) {
  const work = useWorkOf(editor);
  const singling = useSingling(work);
  useShortcuts(editor);
  return (
    <WorkContext value={work}>
      <header>
        <FileLine onFiles={onFiles} onClose={onClose} />
        {work.rereading !== undefined && <OpeningBar name={work.info.fileName} fraction={work.rereading} />}
        {notices}
        {waiting && (
          <div className="bar">
            <Files />
            <p>
              Choose the columns here, then apply that choice to the {waiting.count} files that you opened.
            </p>
            <Button look="small" onClick={waiting.show}>
              Back to the {waiting.count} files
            </Button>
          </div>
        )}
        <RecipeOffer />
        <Banner singling={singling} />
      </header>
      <main className={work.panelOpen ? "workspace with-panel" : "workspace"}>
        <Picker key={`picker ${work.version}`} />
        <Preview key={`preview ${work.version}`} />
        {work.panelOpen && <PrivacyPanel singling={singling} />}
      </main>
      <ExportBar />
      <Dialogs />
    </WorkContext>
  );
}

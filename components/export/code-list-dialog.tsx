import { Download, KeyRound, Upload } from "lucide-react";
import { useState } from "react";
import { counted } from "../../lib/base/wording.ts";
import { download } from "../../lib/browser/download.ts";
import { Button } from "../controls/button.tsx";
import { Dialog } from "../controls/dialog.tsx";
import { TextField } from "../controls/fields.tsx";
import { Problem, useAttempt } from "../controls/problem.tsx";
import { useStore } from "../controls/use-store.ts";
import { FileButton } from "../open/file-button.tsx";
import { useAnswer } from "../workspace/use-answer.ts";
import { useTab } from "../workspace/use-tab.ts";
import type { ListInUse } from "./code-list-keeper.ts";

function LookUp({ list }: { list: ListInUse }) {
  const { tabSet } = useTab();
  const [typed, setTyped] = useState("");
  const wanted = typed.trim();
  const { value, pending } = useAnswer(
    (signal) => (wanted ? tabSet.client.call("lookUpCode", wanted, { signal }) : undefined),
    [wanted, list],
  );
  return (
    <div className="stack">
      <TextField label="Look up a code" value={typed} onChange={setTyped} />
      <p aria-live="polite">
        {wanted &&
          !pending &&
          (value === undefined ? (
            "That code is not in this list."
          ) : (
            <>
              It stands for{" "}
              <strong>
                <bdi>{value}</bdi>
              </strong>
            </>
          ))}
      </p>
    </div>
  );
}

export function CodeListDialog() {
  const { tab, tabSet } = useTab();
  const { codeList } = tabSet;
  const { list } = useStore(codeList);
  const [problem, attempt] = useAttempt();
  const saved = list?.file;

  return (
    <Dialog title="Code list" onClose={tab.hideDialog} done="plain">
      <p>
        Codes and date shifts are new each time that you open your files. With a code list, the same people
        get the same ones next month, and you can look a code up.
      </p>
      <p className="private-note row">
        <KeyRound />
        <span>
          <strong>Keep the list private.</strong> It undoes the protection, so never send it with an export.
          Colander keeps no copy.
        </span>
      </p>
      {list && (
        <p aria-live="polite">
          Using <strong>{list.name}</strong>, with {counted(list.values, "value")}. When an export adds to it,
          the new list is downloaded first. Keep that one for next time.
        </p>
      )}
      <div className="row wrap">
        <FileButton
          label={list ? "Open another list" : "Open a code list"}
          icon={Upload}
          onFiles={([file]) => attempt(codeList.open(file))}
        />
        {saved && (
          <Button onClick={() => download(saved, saved.name)}>
            <Download />
            Download it
          </Button>
        )}
        <Button onClick={() => attempt(list ? codeList.close() : codeList.open())}>
          {list ? "Stop using it" : "Start a new list"}
        </Button>
      </div>
      <Problem>{problem}</Problem>
      {list && list.values > 0 && <LookUp list={list} />}
    </Dialog>
  );
}

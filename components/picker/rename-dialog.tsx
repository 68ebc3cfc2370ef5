import { rename } from "../../lib/projection/choice.ts";
import { PromptDialog } from "../controls/prompt-dialog.tsx";
import { useWork } from "../workspace/work.ts";

export function RenameDialog({ column }: { column: number }) {
  const { editor, info, names, choice } = useWork();
  const original = info.names[column];
  return (
    <PromptDialog
      title={`Rename ${names[column]}`}
      label="New name"
      action="Rename"
      input={{ defaultValue: choice.renames.get(column) ?? original, placeholder: original }}
      onSubmit={(name) =>
        editor.edit((now) => rename(now, column, name.trim() === "" || name === original ? undefined : name))
      }
      onClose={editor.hideDialog}
    />
  );
}

import type { ComponentProps, ReactNode } from "react";
import { FormDialog } from "./dialog.tsx";
import { TextField } from "./fields.tsx";

interface PromptDialogProps {
  title: string;
  label: string;
  action: string;
  input: Omit<ComponentProps<typeof TextField>, "label">;
  /** Stands under the box. */
  children?: ReactNode;
  onSubmit(value: string): void;
  onClose(): void;
}

/** A dialog that asks for one value. */
export function PromptDialog({ label, input, children, onSubmit, ...dialog }: PromptDialogProps) {
  return (
    <FormDialog
      {...dialog}
      below={children}
      onSubmit={(form) => onSubmit(form.querySelector("input")?.value ?? "")}
    >
      <TextField label={label} data-autofocus onFocus={({ target }) => target.select()} {...input} />
    </FormDialog>
  );
}

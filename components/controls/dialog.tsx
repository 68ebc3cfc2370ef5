import { X } from "lucide-react";
import { type ReactNode, type SubmitEvent, useId, useLayoutEffect, useRef } from "react";
import { Button, IconButton } from "./button.tsx";

interface DialogProps {
  title: string;
  wide?: boolean;
  actions?: ReactNode;
  /** The look of a last button, "Done", for a dialog whose changes hold at once. */
  done?: "primary" | "plain";
  children: ReactNode;
  onClose(): void;
}

/** A modal dialog that is open while it is mounted. Focus starts on the element marked `data-autofocus`. */
export function Dialog({ title, wide, actions, done, children, onClose }: DialogProps) {
  const ref = useRef<HTMLDialogElement>(null);
  const titleId = useId();
  useLayoutEffect(() => {
    const dialog = ref.current;
    dialog?.showModal();
    dialog?.querySelector<HTMLElement>("[data-autofocus]")?.focus();
    // Closing, unlike removal, gives the focus back.
    return () => dialog?.close();
  }, []);

  return (
    <dialog
      ref={ref}
      className={wide ? "dialog wide" : "dialog"}
      aria-labelledby={titleId}
      onCancel={(event) => {
        // A file chooser inside the dialog sends this event too.
        if (event.target === ref.current) onClose();
      }}
    >
      <div className="dialog-title row">
        <h2 id={titleId} className="grow">
          {title}
        </h2>
        <IconButton icon={X} label="Close" onClick={onClose} />
      </div>
      <div className="dialog-body">{children}</div>
      {(actions || done) && (
        <div className="dialog-actions">
          {actions}
          {done && (
            <Button look={done === "primary" ? done : ""} onClick={onClose}>
              Done
            </Button>
          )}
        </div>
      )}
    </dialog>
  );
}

interface FormDialogProps extends DialogProps {
  /** The button that submits, after any `actions` and Cancel. */
  action: string;
  disabled?: boolean;
  /** These stand over and under the form. */
  above?: ReactNode;
  below?: ReactNode;
  /** Called once the dialog has closed. */
  onSubmit(): void;
}

export function FormDialog({
  action,
  actions,
  disabled,
  above,
  below,
  children,
  onSubmit,
  ...dialog
}: FormDialogProps) {
  const form = useId();
  const buttons = (
    <>
      {actions}
      <Button onClick={dialog.onClose}>Cancel</Button>
      <Button look="primary" type="submit" form={form} disabled={disabled}>
        {action}
      </Button>
    </>
  );
  const submit = (event: SubmitEvent<HTMLFormElement>): void => {
    event.preventDefault();
    dialog.onClose();
    onSubmit();
  };
  return (
    <Dialog {...dialog} actions={buttons}>
      {above}
      <form id={form} className="stack" onSubmit={submit}>
        {children}
      </form>
      {below}
    </Dialog>
  );
}

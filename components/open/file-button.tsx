import type { LucideIcon } from "lucide-react";
import { type ReactNode, useEffect, useRef } from "react";

interface FileButtonProps {
  label: string;
  look?: string;
  multiple?: boolean;
  icon: LucideIcon;
  /** Stands in place of the label. */
  children?: ReactNode;
  /** Called as the chooser opens. */
  onChoosing?(): void;
  onFiles(files: File[]): void;
}

/** It has no `accept` list, because files are judged by their content. */
export function FileButton(props: FileButtonProps) {
  const { label, icon: Icon, look = "", multiple, children = label, onChoosing, onFiles } = props;
  const ref = useRef<HTMLInputElement>(null);
  const take = (): void => {
    const input = ref.current;
    if (!input?.files?.length) return;
    const files = [...input.files];
    // Otherwise choosing the same file again would do nothing.
    input.value = "";
    onFiles(files);
  };
  // A file may have been chosen before the page's script arrived.
  useEffect(take);

  return (
    <label className={`button ${look}`}>
      <Icon />
      {children}
      <input
        ref={ref}
        className="overlay-input"
        type="file"
        aria-label={label}
        title=""
        multiple={multiple}
        onClick={onChoosing}
        onChange={take}
      />
    </label>
  );
}

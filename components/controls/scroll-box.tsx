import type { ReactNode } from "react";

/** A bounded area that the keyboard can scroll. */
export function ScrollBox({ label, children }: { label: string; children: ReactNode }) {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: content that scrolls must take the focus
    <section className="scroll-box" aria-label={label} tabIndex={0}>
      {children}
    </section>
  );
}

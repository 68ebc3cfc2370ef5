import { Check } from "lucide-react";
import { type KeyboardEvent, type ReactNode, useId, useLayoutEffect, useRef, useState } from "react";
import { IconButton, type IconButtonProps } from "./button.tsx";

export interface MenuItem {
  label: string;
  /** How each label of its group starts. The group then takes one line, which says this once. */
  lead?: string;
  hint?: string;
  /** A second line, such as an example. */
  detail?: ReactNode;
  /** Makes the item one of a set, or with `toggle` a switch of its own. */
  checked?: boolean;
  toggle?: boolean;
  disabled?: boolean;
  run(): void;
}

/** Groups of items, with a line between groups. Items that are false are left out. */
export type MenuGroups = (MenuItem | false | undefined)[][];

interface MenuProps {
  label: string;
  anchor: Element;
  groups: MenuGroups;
  /** Says what the menu is about, above its items. */
  children?: ReactNode;
  onClose(): void;
}

const MARGIN = 8;
const GAP = 4;

/** Under the anchor if it fits, else above it, else beside it so that it stays in view. */
function place(menu: HTMLElement, anchor: Element): void {
  const { top, bottom, right } = anchor.getBoundingClientRect();
  const { offsetWidth: width, offsetHeight: height } = menu;
  const lowest = innerHeight - MARGIN - height;
  const clear = [bottom + GAP, top - GAP - height].find((at) => at >= MARGIN && at <= lowest);
  const left =
    clear === undefined && right + GAP + width + MARGIN <= innerWidth ? right + GAP : right - width;
  menu.style.top = `${clear ?? Math.max(MARGIN, Math.min(top, lowest))}px`;
  menu.style.left = `${Math.max(MARGIN, Math.min(left, innerWidth - MARGIN - width))}px`;
}

export function Menu({ label, anchor, groups, children, onClose }: MenuProps) {
  const ref = useRef<HTMLDivElement>(null);
  const id = useId();
  useLayoutEffect(() => {
    const menu = ref.current;
    if (!menu) return;
    menu.showPopover();
    place(menu, anchor);
    menu.querySelector("button")?.focus();
    const observer = new ResizeObserver(() => anchor.isConnected && place(menu, anchor));
    observer.observe(menu);
    return () => observer.disconnect();
  }, [anchor]);

  /** Hiding first gives the focus back to where it was, so that a dialog opened by the item returns there too. */
  const close = (): void => {
    ref.current?.hidePopover();
    onClose();
  };

  const onKeyDown = (event: KeyboardEvent): void => {
    event.stopPropagation();
    if (event.key === "Tab" || event.key === "ArrowLeft") close();
    const items = [...event.currentTarget.querySelectorAll("button")];
    const at = items.indexOf(event.target as HTMLButtonElement);
    const to = { ArrowDown: (at + 1) % items.length, ArrowUp: at - 1, Home: 0, End: -1 }[event.key];
    if (to === undefined) return;
    event.preventDefault();
    items.at(to)?.focus();
  };

  return (
    <div
      ref={ref}
      className="menu"
      role="menu"
      popover="auto"
      aria-label={label}
      aria-describedby={children ? id : undefined}
      onKeyDown={onKeyDown}
      onToggle={(event) => event.newState === "closed" && onClose()}
    >
      {children && (
        <div id={id} className="menu-about">
          {children}
        </div>
      )}
      {groups
        .map((group) => group.filter((item) => !!item))
        .filter((group) => group.length > 0)
        .map((group, index) => (
          <div key={group[0].label} className="menu-group" data-lead={group[0].lead}>
            {group.map(({ label, lead, hint, detail, checked, toggle, disabled, run }, at) => (
              <button
                key={label}
                type="button"
                tabIndex={index + at === 0 ? 0 : -1}
                {...(checked === undefined
                  ? { role: "menuitem" }
                  : { role: toggle ? "menuitemcheckbox" : "menuitemradio", "aria-checked": checked })}
                aria-disabled={disabled}
                {...(detail !== undefined && {
                  "aria-label": label,
                  "aria-describedby": `${id}-${index}-${at}`,
                })}
                onClick={() => {
                  if (disabled) return;
                  close();
                  run();
                }}
              >
                <Check />
                <span className="grow">
                  {lead && <span className="unseen">{lead}</span>}
                  {label.slice(lead?.length)}
                </span>
                {hint && <small>{hint}</small>}
                {detail !== undefined && (
                  <span id={`${id}-${index}-${at}`} className="menu-detail">
                    {detail}
                  </span>
                )}
              </button>
            ))}
          </div>
        ))}
    </div>
  );
}

/** `groups` is called only while the menu is open. */
export function MenuButton({ groups, ...button }: IconButtonProps & { groups(): MenuGroups }) {
  const [anchor, setAnchor] = useState<Element | null>(null);
  return (
    <>
      <IconButton
        {...button}
        aria-haspopup="menu"
        aria-expanded={anchor !== null}
        onClick={(event) => setAnchor(anchor ? null : event.currentTarget)}
      />
      {anchor && (
        <Menu label={button.label} anchor={anchor} groups={groups()} onClose={() => setAnchor(null)} />
      )}
    </>
  );
}

import { Check } from "lucide-react";
import { Fragment, type KeyboardEvent, useLayoutEffect, useRef, useState } from "react";
import { IconButton, type IconButtonProps } from "./button.tsx";

export interface MenuItem {
  label: string;
  hint?: string;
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
  onClose(): void;
}

const MARGIN = 8;

export function Menu({ label, anchor, groups, onClose }: MenuProps) {
  const ref = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const menu = ref.current;
    if (!menu) return;
    menu.showPopover();
    const { top, bottom, right } = anchor.getBoundingClientRect();
    const { offsetWidth: width, offsetHeight: height } = menu;
    const below = bottom + 4 + height + MARGIN <= innerHeight;
    menu.style.top = `${Math.max(MARGIN, below ? bottom + 4 : top - 4 - height)}px`;
    menu.style.left = `${Math.max(MARGIN, Math.min(right, innerWidth - MARGIN) - width)}px`;
    menu.querySelector("button")?.focus();
  }, [anchor]);

  /** Hiding first gives the focus back to where it was, so that a dialog opened by the item returns there too. */
  const close = (): void => {
    ref.current?.hidePopover();
    onClose();
  };

  const onKeyDown = (event: KeyboardEvent): void => {
    event.stopPropagation();
    if (event.key === "Tab") close();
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
      onKeyDown={onKeyDown}
      onToggle={(event) => event.newState === "closed" && onClose()}
    >
      {groups
        .map((group) => group.filter((item) => !!item))
        .filter((group) => group.length > 0)
        .map((group, index) => (
          <Fragment key={group[0].label}>
            {index > 0 && <hr />}
            {group.map(({ label, hint, checked, toggle, disabled, run }) => (
              <button
                key={label}
                type="button"
                tabIndex={-1}
                {...(checked === undefined
                  ? { role: "menuitem" }
                  : { role: toggle ? "menuitemcheckbox" : "menuitemradio", "aria-checked": checked })}
                aria-disabled={disabled}
                onClick={() => {
                  if (disabled) return;
                  close();
                  run();
                }}
              >
                <Check />
                <span className="grow">{label}</span>
                {hint && <small>{hint}</small>}
              </button>
            ))}
          </Fragment>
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

import { ListFilter, Search, X } from "lucide-react";
import { useMemo, useRef } from "react";
import { capitalised, counted, formatCount } from "../../lib/base/wording.ts";
import { isKept, setKept } from "../../lib/projection/choice.ts";
import { Button } from "../controls/button.tsx";
import { Radios } from "../controls/fields.tsx";
import { MenuButton, type MenuGroups } from "../controls/menu.tsx";
import { type TabView, useTab } from "../workspace/use-tab.ts";
import { applyBulk, changeMode } from "./bulk.ts";
import { ColumnList, type ColumnListHandle } from "./column-list.tsx";
import { KINDS, type Kind } from "./filter.ts";
import { useFilter } from "./use-filter.ts";
import "./picker.css";
import { CellSearch } from "../controls/fields.tsx";

function idleColumns(
  tally: TabView["tally"],
  made: TabView["choice"]["made"],
): { kind: Kind; columns: number[] }[] {
  // With one row every column is constant, and with none every column is empty.
  if (!tally || tally.rows < 2) return [];
  return (["empty", "constant"] as const).map((kind) => {
    const isOfKind = KINDS[kind];
    const columns: number[] = [];
    for (let column = 0; column < tally.columns.length; column++)
      // One that the user or a template added is meant to be there.
      if (!made.has(column) && isOfKind({ tally: tally.columns[column] })) columns.push(column);
    return { kind, columns };
  });
}

export function Picker() {
  const view = useTab();
  const { tab, info, names, choice, judgement, tally } = view;
  const { query, setQuery, kind, setKind, ofKind, shown, problem, isList } = useFilter(view);
  const list = useRef<ColumnListHandle>(null);

  const idle = useMemo(() => idleColumns(tally, choice.made), [tally, choice.made]);
  const shortcuts = idle
    .map(({ kind, columns }) => ({ kind, columns: columns.filter((column) => isKept(choice, column)) }))
    .filter(({ columns }) => columns.length > 0);

  const menu = (): MenuGroups => [
    [
      { label: "All columns", checked: kind === null, run: () => setKind(null) },
      ...(Object.keys(KINDS) as Kind[]).map((each) => {
        const needed = each === "empty" || each === "constant" ? tally : judgement;
        const known = each === "kept" || each === "dropped" || needed;
        const hint = known ? formatCount(ofKind(each).length) : "reading…";
        return {
          label: capitalised(each),
          hint,
          checked: kind === each,
          disabled: !known,
          run: () => setKind(each),
        };
      }),
    ],
    [
      { label: "Paste a list of names…", run: () => tab.show({ kind: "paste", text: "" }) },
      choice.order !== null && {
        label: "Back to the file's order",
        run: () => tab.edit((now) => ({ ...now, order: null })),
      },
    ],
  ];

  return (
    <section className="picker" aria-label="Columns">
      <div className="picker-head">
        <div className="picker-mode row">
          <Radios
            label="Mode"
            value={choice.mode}
            options={[
              ["drop", "Drop"],
              ["select", "Select"],
            ]}
            onChange={(mode) => tab.edit((now) => changeMode(now, mode, info))}
          />
          <p>
            Tick the columns to{" "}
            <strong className={choice.mode}>{choice.mode === "drop" ? "drop" : "keep"}</strong>
          </p>
        </div>
        <div className="picker-search row">
          <div className="search grow">
            <Search />
            <CellSearch
              label="Find columns"
              title="Type part of a name, q12_* or /regex/, or paste a list of names"
              value={query}
              onChange={setQuery}
              onKeyDown={(event) => {
                if (event.key !== "ArrowDown") return;
                event.preventDefault();
                list.current?.focusRow(0);
              }}
              onPaste={(event) => {
                const text = event.clipboardData.getData("text/plain");
                if (!isList(text)) return;
                event.preventDefault();
                tab.show({ kind: "paste", text });
              }}
            />
          </div>
          <MenuButton icon={ListFilter} label="Filter the list" look="" groups={menu} />
        </div>
        <div className="picker-bulk row">
          {(["All", "None", "Invert"] as const).map((action) => (
            <Button
              key={action}
              look="quiet small"
              onClick={() => tab.edit((now) => applyBulk(action, now, shown, info))}
            >
              {action}
            </Button>
          ))}
          {kind && (
            <Button
              look="small"
              aria-pressed
              aria-label={`Only ${kind} columns`}
              onClick={() => setKind(null)}
            >
              {capitalised(kind)}
              <X />
            </Button>
          )}
          {shown.length < names.length && (
            <span className="picker-count grow muted">{formatCount(shown.length)} shown</span>
          )}
        </div>
      </div>
      {shown.length > 0 ? (
        <ColumnList ref={list} shown={shown} filterKey={`${kind} ${query}`} />
      ) : (
        <p className="picker-none muted">{problem ?? "No column matches."}</p>
      )}
      {(shortcuts.length > 0 || judgement?.whole === false) && (
        <div className="picker-foot row wrap">
          {shortcuts.map(({ kind, columns }) => (
            <Button key={kind} look="small" onClick={() => tab.edit((now) => setKept(now, columns, false))}>
              Drop {counted(columns.length, `${kind} column`)}
            </Button>
          ))}
          {judgement?.whole === false && (
            <p className="picker-sample muted">
              {tally ? "Types and charts" : "Types, charts and fullness"} come from a sample of{" "}
              {counted(judgement.sampledRows, "row")}.
            </p>
          )}
        </div>
      )}
    </section>
  );
}

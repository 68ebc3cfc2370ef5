import { useMemo, useState } from "react";
import { columnLabels } from "../../lib/engine/open/table.ts";
import { columnOrder, isKept } from "../../lib/projection/choice.ts";
import { matchNames } from "../../lib/projection/names.ts";
import type { TabView } from "../workspace/use-tab.ts";
import { compileQuery, KINDS, type Kind, searchable } from "./filter.ts";
import { listIn } from "./name-list.ts";

/** The columns that the picker shows, in the user's order. */
export function useFilter({ info, names, choice, judgement, tally, findings }: TabView) {
  const [query, setQuery] = useState("");
  const [kind, setKind] = useState<Kind | null>(null);
  const { renames } = choice;

  const labels = useMemo(() => columnLabels(info), [info]);
  const columns = useMemo(
    () =>
      names.map((name, column) =>
        searchable([name, labels[column], renames.get(column) ?? ""].filter(Boolean)),
      ),
    [names, labels, renames],
  );
  const ofKind = useMemo(() => {
    const withFindings = new Set(findings.flatMap(({ columns }) => columns));
    return (wanted: Kind): number[] =>
      [...names.keys()].filter((column) =>
        KINDS[wanted]({
          isKept: isKept(choice, column),
          profile: judgement?.profiles[column],
          mark: judgement?.marks[column],
          sensitive: judgement?.sensitive[column],
          tally: tally?.columns[column],
          hasFindings: withFindings.has(column),
        }),
      );
  }, [names, choice, judgement, tally, findings]);

  const allowed = useMemo(() => kind && new Set(ofKind(kind)), [kind, ofKind]);
  // biome-ignore lint/correctness/useExhaustiveDependencies: of the choice, only its order matters here
  const { shown, problem } = useMemo(() => {
    try {
      const matches = compileQuery(query);
      const order = columnOrder(choice, names.length).filter((column) => !allowed || allowed.has(column));
      const found = order.filter((column) => matches(columns[column]));
      if (found.length > 0) return { shown: found };
      const named = new Set(matchNames(listIn(query, info.names) ?? [], info.names).positions);
      return { shown: order.filter((column) => named.has(column)) };
    } catch {
      return { shown: [], problem: "That is not a valid regular expression." };
    }
  }, [query, allowed, columns, choice.order, names]);

  /** Text that would find nothing as a search, and names some columns, is a list. So are several lines or cells. */
  const isList = (text: string): boolean =>
    /[\n\t]/.test(text.trim()) ||
    (listIn(text, info.names) !== undefined && !columns.some(compileQuery(text)));

  return { query, setQuery, kind, setKind, ofKind, shown, problem, isList };
}

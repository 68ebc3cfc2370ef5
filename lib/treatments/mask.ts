import { counted, listed } from "../base/wording.ts";
import type { Match } from "../privacy/mask.ts";
import { DETECTORS } from "../privacy/text/detectors.ts";
import type { Treatment } from "../projection/choice.ts";
import type { CellAt, CellFunction, TreatmentEntry } from "./treatment.ts";

const KINDS: string[] = DETECTORS.map(({ kind }) => kind);
const SETTING = /^((?:with:(?:dates|codes)(?:,(?!$)|$))*)(?:(only|except):(.+))?$/;

/** With `dates`, every date and every age over 89 goes too. With `codes`, a match becomes its value's code. */
type Extra = "dates" | "codes";
const EXTRAS: Extra[] = ["dates", "codes"];

/** The kinds of match that a setting switches off. */
function kindsOff(setting = ""): string[] {
  const [, , mode, list = ""] = SETTING.exec(setting) ?? [];
  const named = list.split(",");
  return mode ? KINDS.filter((kind) => named.includes(kind) === (mode === "except")) : [];
}

const has = (setting: string | undefined, extra: Extra): boolean =>
  setting?.includes(`with:${extra}`) ?? false;

const settingOf = (extras: Extra[], kinds: string | false): string | undefined =>
  [...extras.map((extra) => `with:${extra}`), kinds].filter(Boolean).join(",") || undefined;

export const masksWith = ({ name, setting }: Treatment, extra: Extra): boolean =>
  name === mask.name && has(setting, extra);

/** The same mask with an extra or without it, or in place of another treatment a mask of everything. */
export function withExtra(treatment: Treatment, extra: Extra, on = true): Treatment {
  if (treatment.name === mask.name && masksWith(treatment, extra) === on) return treatment;
  const [, , mode, list] = (treatment.name === mask.name && SETTING.exec(treatment.setting ?? "")) || [];
  const extras = EXTRAS.filter((each) => (each === extra ? on : masksWith(treatment, each)));
  const setting = settingOf(extras, mode !== undefined && `${mode}:${list}`);
  return { name: mask.name, ...(setting && { setting }) };
}

export const withDates = (treatment: Treatment): Treatment => withExtra(treatment, "dates");

export const mask: TreatmentEntry<"mask"> = {
  name: "mask",
  help: "mask personal data inside a column; add =with:codes, =with:dates, =only:KIND or =except:KIND",
  setting: {
    required: false,
    forms: `with:dates, with:codes, and only:KIND,... or except:KIND,..., in that order and with commas between them, with the kinds ${KINDS.join(", ")}`,
    accepts(setting) {
      const [whole, , , list] = SETTING.exec(setting) ?? [];
      return Boolean(whole) && (list?.split(",").every((kind) => KINDS.includes(kind)) ?? true);
    },
  },
  offers({ mark, profile }) {
    if (mark?.level === "direct") return [undefined];
    if (profile.type !== "text") return [];
    return profile.samples.some((sample) => sample.includes(" ")) && !mark
      ? [undefined, "with:codes"]
      : [undefined];
  },
  label(setting) {
    const [, , mode, list] = SETTING.exec(setting ?? "") ?? [];
    const dates = has(setting, "dates") ? ", dates and ages over 89" : "";
    const kinds = mode ? `, ${mode} ${listed(list.split(","))}` : "";
    return `Mask personal data${dates}${kinds}${has(setting, "codes") ? ", and give each person a code" : ""}`;
  },
  done: "masked",
  summary: (cells) => `${counted(cells, "cell")} masked`,
  usesKey: (setting) => has(setting, "codes"),
  leaves: () => "remainder",
  spares: kindsOff,
  sparing: (off, before) =>
    settingOf(
      EXTRAS.filter((extra) => has(before, extra)),
      off.length > 0 && `except:${off.join(",")}`,
    ),
  async prepare({ column, setting, masker, namer }) {
    const [{ matches }, { cover }] = await Promise.all([
      masker(kindsOff(setting)),
      import("../privacy/mask.ts"),
    ]);
    const name = has(setting, "codes") ? await namer() : undefined;
    const pieces = (text: string, cellAt: CellAt): Match[] => {
      const found = matches(text, column, cellAt);
      return name && found.length > 0 ? name(text, found, cellAt) : found;
    };
    const cell: CellFunction = (text, cellAt, tally) => cover(text, pieces(text, cellAt), tally);
    return Object.assign(cell, { pieces });
  },
};

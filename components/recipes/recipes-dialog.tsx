import { Download, Trash2, Upload } from "lucide-react";
import { useState } from "react";
import { counted, listed } from "../../lib/base/wording.ts";
import { download } from "../../lib/browser/download.ts";
import { toFailure } from "../../lib/browser/protocol.ts";
import { keepStorage, saveRecipe } from "../../lib/browser/recipe-store.ts";
import { stepNamed } from "../../lib/cleaning/registry.ts";
import { replacedIn } from "../../lib/cleaning/rewritten.ts";
import { formsFor, publishRecipe } from "../../lib/projection/recipe/publish.ts";
import { type Recipe, recipeParts } from "../../lib/projection/recipe/recipe.ts";
import { Button, IconButton } from "../controls/button.tsx";
import { Dialog } from "../controls/dialog.tsx";
import { Option, TextField } from "../controls/fields.tsx";
import { MenuButton } from "../controls/menu.tsx";
import { settleHeaders } from "../export/real-headers.ts";
import { FileButton } from "../open/file-button.tsx";
import { ask } from "../workspace/ask.tsx";
import { hasChoice } from "../workspace/batch.ts";
import { useTab } from "../workspace/use-tab.ts";
import { applyRecipes } from "./apply.ts";
import { recipeOf } from "./recipe-of.ts";
import { importRecipe, refreshRecipes, removeRecipe, useSavedRecipes } from "./saved-recipes.ts";

const FORMS = { colander: "Colander recipe", drop: "YAML drop step", select: "l2 select step" };

interface Outcome {
  text: string;
  details?: string[];
  failed?: boolean;
  /** A recipe that was just deleted. */
  restore?: Recipe;
  /** A recipe that was just saved, in storage that the browser may clear. */
  atRisk?: Recipe;
}

function describe(recipe: Recipe): string {
  const parts = recipeParts(recipe);
  const columns = parts.flatMap((part) => part.columns);
  const kept = columns.filter(({ keep }) => keep).length;
  const treated = columns.filter(({ keep, treatment }) => keep && treatment).length;
  const cleaned = columns.filter(({ keep, clean }) => keep && clean).length;
  const main =
    recipe.mode === "drop"
      ? `Drops ${counted(columns.length - kept, "column")}`
      : `Selects ${counted(kept, "column")}`;
  return `${main}${cleaned > 0 ? `, cleans ${cleaned}` : ""}${treated > 0 ? `, changes ${treated}` : ""}${parts.length > 1 ? `, in ${parts.length} tables` : ""}`;
}

function mayReplace({ name }: Recipe): Promise<boolean | undefined> {
  return ask({
    title: `Replace “${name}”?`,
    text: "A recipe of this name has been saved already, perhaps in another window. Replacing it cannot be undone.",
    answers: { "Replace it": true, "Keep it": false },
  });
}

export function RecipesDialog() {
  const { tab, tabSet, info, states } = useTab();
  const { recipes, damaged, problem } = useSavedRecipes();
  const [typed, setTyped] = useState<string>();
  const name = typed ?? info.fileName.replace(/\.[^.]*$/, "");
  const [withPicked, setWithPicked] = useState(false);
  const [outcome, setOutcome] = useState<Outcome | null>(null);
  const taken = [...recipes, ...damaged].map((recipe) => recipe.name);
  const isTaken = taken.includes(name.trim());

  const attempt = async (action: () => Promise<Outcome | null>): Promise<void> => {
    const next: Outcome | null = await action().catch((error) => ({
      text: toFailure(error).message,
      failed: true,
    }));
    await refreshRecipes();
    setOutcome(next);
  };
  /** Firefox asks the user, so the answer may come much later. */
  const stored = (text: string, recipe: Recipe, before: Promise<void>): Promise<void> =>
    before
      .then(keepStorage)
      .then((kept) => setOutcome((now) => (!kept && now?.text === text ? { text, atRisk: recipe } : now)));
  /** @param replace The button said "Replace". Any other recipe of that name is one that this dialog has not shown. */
  const save = (recipe: Recipe, replace = false, onSaved?: () => void): Promise<void> => {
    const text = `Saved “${recipe.name}”.`;
    const saving = async (): Promise<Outcome> => {
      const isSaved =
        (await saveRecipe(recipe, { replace })) ||
        ((await mayReplace(recipe)) && (await saveRecipe(recipe, { replace: true })));
      if (!isSaved) return { text: "Not saved. Give it another name to keep both." };
      onSaved?.();
      return { text };
    };
    return stored(text, recipe, attempt(saving));
  };
  const remove = (name: string, restore?: Recipe): Promise<void> =>
    attempt(() => removeRecipe(name).then(() => ({ text: `Deleted “${name}”.`, restore })));
  const importFile = (file: File): Promise<void> =>
    attempt(async () => ({ text: (await importRecipe(file)).text }));
  const downloadAs = (recipe: Recipe, form: keyof typeof FORMS, onSaved?: () => void): Promise<void> =>
    attempt(async () => {
      const { text, extension, losses } = await publishRecipe(recipe, form);
      const fileName = `${recipe.name}.${extension}`;
      download(new Blob([text]), fileName);
      onSaved?.();
      // A stored recipe counts if it is this job's.
      const { recipes: own } = tabSet.codeList;
      if (form === "colander" && (onSaved || own.some((each) => each.recipe.name === recipe.name)))
        own.push({ recipe, isFile: true });
      return {
        text: `Downloaded ${fileName}.${losses.length > 0 ? " What this form cannot carry:" : ""}`,
        details: losses,
      };
    });
  const downloadMenu = (label: string, recipe: () => Recipe, run: (form: keyof typeof FORMS) => void) => (
    <MenuButton
      icon={Download}
      label={label}
      groups={() => [
        [{ label: FORMS.colander, detail: "To keep, or to give to a colleague", run: () => run("colander") }],
        formsFor(recipe()).map(
          (form) =>
            form !== "colander" && {
              label: FORMS[form],
              detail: "Only for programmers' data pipelines",
              run: () => run(form),
            },
        ),
      ]}
    />
  );
  const current = (): Recipe =>
    recipeOf(tabSet.tables, name.trim() || "recipe", { withPicked, withAnswers: true });
  const markSaved = (): void => {
    // Edits are in no recipe, and would still be lost with the page.
    for (const each of tabSet.tables) if (each.get().choice.edits.length === 0) each.markSaved();
  };
  /** The column names go into the recipe, so they must not be somebody's row. */
  const withCurrent = async (use: (recipe: Recipe) => Promise<void>): Promise<void> => {
    try {
      if ((await settleHeaders(tabSet)) === "unanswered") return;
      if (tabSet.isLarge) setOutcome({ text: "Checking that no name in the recipe holds a removed value…" });
      const request = { tables: tab.about().tables, recipe: current(), isNamed: typed !== undefined };
      await use(await tabSet.client.call("recipeToSave", request));
    } catch (error) {
      setOutcome({ text: toFailure(error).message, failed: true });
    }
  };
  const choices = states.map(({ choice }) => choice);
  const picked = new Set(choices.flatMap(({ picked }) => [...picked.mask, ...picked.exempt])).size;
  const cells = new Set(choices.flatMap(({ picked }) => picked.here?.map(({ cell }) => cell) ?? [])).size;
  const picks = [
    picked > 0 && `the ${counted(picked, "word")} picked out of cells`,
    cells > 0 && `the whole text of ${counted(cells, "cell")} in which you masked or spared something`,
  ].filter((part) => typeof part === "string");
  const holds = [
    states.length > 1 ? "the names of the tables and columns" : "the column names",
    choices.some(({ words }) => words.mask.length + words.exempt.length > 0) &&
      "your own words to mask or spare",
    choices.some(({ rows }) => rows.rules.some(({ kind }) => kind !== "list")) &&
      "the values that you chose rows by",
    choices.some((each) => replacedIn(each).length > 0) && "the values that you replaced",
    choices.some(({ cleaned }) =>
      [...cleaned.values()].flat().some(({ name }) => stepNamed(name).remembersValues),
    ) && "the usual spellings of categories that you keep",
  ].filter((part) => typeof part === "string");
  const whole = tabSet.tables.filter((each) => !hasChoice(each.get())).map(({ title }) => title);
  const byHand = choices.some(({ rows }) => rows.picked.length > 0);
  const edits = choices.flatMap((choice) => choice.edits).length;

  return (
    <Dialog
      title="Recipes"
      onClose={tab.hideDialog}
      done="plain"
      actions={<FileButton label="Import a recipe" icon={Upload} onFiles={([file]) => importFile(file)} />}
    >
      <form
        className="stack"
        onSubmit={(event) => {
          event.preventDefault();
          void withCurrent((recipe) =>
            save(recipe, isTaken && recipe.name === name.trim(), () => {
              markSaved();
              tabSet.codeList.recipes.push({ recipe });
            }),
          );
        }}
      >
        <div className="row bottom">
          <TextField
            label="Recipe name"
            grow
            required
            data-autofocus
            value={name}
            onFocus={({ target }) => target.select()}
            onChange={setTyped}
          />
          <Button look="primary" type="submit">
            {isTaken ? "Replace" : "Save"}
          </Button>
          {downloadMenu("Download this choice", current, (form) =>
            withCurrent((recipe) => downloadAs(recipe, form, markSaved)),
          )}
        </div>
        <p className="muted">
          Saves your choice{states.length > 1 && ` for all ${states.length} tables`} for next time, in this
          browser. It holds {listed(holds)}, and no rows.
          {byHand && " What you did to single rows is not saved."}
          {edits > 0 &&
            ` The ${edits === 1 ? "cell that you edited is" : `${counted(edits, "cell")} that you edited are`} not saved.`}
          {whole.length > 0 &&
            whole.length < states.length &&
            ` Nothing is chosen for ${listed(whole, 4)}, so the recipe keeps all of ${whole.length > 1 ? "them" : "it"}.`}
        </p>
        {picks.length > 0 && (
          <Option checked={withPicked} onChange={setWithPicked}>
            Also save {listed(picks)}. That may be personal data.
          </Option>
        )}
      </form>
      <div aria-live="polite" className="stack">
        {(outcome || problem) && (
          <div className="row">
            <p className={!outcome || outcome.failed ? "grow problem" : "grow"}>{outcome?.text ?? problem}</p>
            {outcome?.restore && (
              <Button look="small" onClick={() => outcome.restore && save(outcome.restore)}>
                Put it back
              </Button>
            )}
          </div>
        )}
        {outcome?.atRisk && (
          <div className="row">
            <p className="grow muted">
              This browser has not promised to keep it, and may clear it if you stay away.
            </p>
            <Button look="small" onClick={() => outcome.atRisk && downloadAs(outcome.atRisk, "colander")}>
              Download a copy
            </Button>
          </div>
        )}
        {outcome?.details?.map((detail) => (
          <p key={detail} className="muted">
            {detail}
          </p>
        ))}
      </div>
      {taken.length > 0 && (
        <ul className="list" aria-label="Saved recipes">
          {recipes.map((recipe) => (
            <li key={recipe.name} className="row">
              <div className="grow">
                <strong>{recipe.name}</strong>
                <p className="muted">{describe(recipe)}</p>
              </div>
              <Button
                look="small"
                aria-label={`Apply ${recipe.name}`}
                onClick={() => applyRecipes(tabSet, [recipe])}
              >
                Apply
              </Button>
              {downloadMenu(
                `Download ${recipe.name}`,
                () => recipe,
                (form) => downloadAs(recipe, form),
              )}
              <IconButton
                icon={Trash2}
                label={`Delete ${recipe.name}`}
                onClick={() => remove(recipe.name, recipe)}
              />
            </li>
          ))}
          {damaged.map(({ name, reason }) => (
            <li key={name} className="row">
              <div className="grow">
                <strong>{name}</strong>
                <p className="problem">This saved recipe cannot be read. {reason}</p>
              </div>
              <IconButton icon={Trash2} label={`Delete ${name}`} onClick={() => remove(name)} />
            </li>
          ))}
        </ul>
      )}
    </Dialog>
  );
}

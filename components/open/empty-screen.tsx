import { FolderOpen, Lock } from "lucide-react";
import type { ReactNode } from "react";
import { listed } from "../../lib/base/wording.ts";
import { Button } from "../controls/button.tsx";
import { showError } from "../controls/notices.tsx";
import { useSavedRecipes } from "../recipes/saved-recipes.ts";
import { wayBack } from "../restore/way-back.ts";
import { chooseFiles } from "./choose-files.ts";
import { FileButton } from "./file-button.tsx";
import { Logo } from "./logo.tsx";
import { takeRecipe } from "./own-file.tsx";
import { sampleFile } from "./sample.ts";
import "./open.css";

export const LICENCES = "licences.txt";
export const MANUAL = "manual/index.html";

/** In a new tab, since leaving the page would close the file. */
export function ManualLink({ look = "" }: { look?: string }) {
  return (
    <a className={`button quiet manual-link ${look}`} href={MANUAL} target="_blank" rel="noreferrer">
      Manual
    </a>
  );
}

/** A table with two of its columns lifted out. */
function Illustration() {
  return (
    <svg className="illustration" viewBox="0 0 232 104" aria-hidden="true">
      {[0, 1, 2, 3, 4].map((column) => (
        <g
          key={column}
          className={column % 2 ? "gone" : undefined}
          transform={`translate(${2 + column * 47} ${column % 2 ? 18 : 2})`}
        >
          <rect width="40" height="84" rx="6" />
          <path className="name" d="M9 13h22" />
          <path d="M9 30h16M9 43h22M9 56h13M9 69h19" />
        </g>
      ))}
    </svg>
  );
}

export function EmptyScreen({ notices, onFiles }: { notices: ReactNode; onFiles(files: File[]): void }) {
  const recipes = useSavedRecipes().recipes.map(({ name }) => `“${name}”`);
  return (
    <>
      <header>
        <div className="brand row">
          <Logo />
          <strong>Colander</strong>
          <ManualLink />
        </div>
        {notices}
      </header>
      <main className="empty">
        <h1>Make a spreadsheet fit to share</h1>
        <p className="lead">
          Drop columns, tidy what is messy, and remove names and other personal details, even inside notes.
          Colander tells you if anyone could still be recognised.
        </p>
        <div className="drop-zone">
          <Illustration />
          <div className="row wrap">
            <FileButton label="Open a file" look="primary" icon={FolderOpen} multiple onFiles={onFiles} />
            <Button onClick={() => onFiles([sampleFile()])}>Try a sample</Button>
          </div>
          <p className="muted">
            Or drag files here: Excel, CSV, OpenDocument, JSON or Parquet, zipped or not.
          </p>
        </div>
        <p className="privacy-line muted">
          <Lock />
          Your file stays on this device and is never uploaded.
        </p>
        <p className="again-line muted">
          Done this before?
          <Button
            look="quiet small"
            onClick={() => chooseFiles(([file]) => takeRecipe(file).catch(showError))}
          >
            Import a recipe
          </Button>
          <Button look="quiet small" onClick={wayBack.show}>
            Restore real values
          </Button>
        </p>
        {recipes.length > 0 && (
          <p className="muted">
            Your {recipes.length > 1 ? "recipes" : "recipe"} {listed(recipes, 3)} will be offered for a file
            that fits.
          </p>
        )}
        <a className="licences muted" href={LICENCES} target="_blank" rel="noreferrer">
          Licences and credits
        </a>
      </main>
    </>
  );
}

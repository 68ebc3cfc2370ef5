import { BookMarked, X } from "lucide-react";
import { useEffect, useMemo, useRef, useState } from "react";
import { bestRecipe } from "../../lib/projection/recipe/replay.ts";
import { Button, IconButton } from "../controls/button.tsx";
import { useWork } from "../workspace/work.ts";
import { startRecipe } from "./apply.ts";
import { useSavedRecipes } from "./saved-recipes.ts";

/** Offers a file with known columns its recipe, until the user starts choosing. A file opened again gets its choice back. */
export function RecipeOffer() {
  const { editor, info, past } = useWork();
  const { recipes } = useSavedRecipes();
  const [dismissed, setDismissed] = useState(false);
  const { inherited } = editor;
  const saved = useMemo(() => bestRecipe(recipes, info.names), [recipes, info]);
  const earlier = useMemo(() => inherited && bestRecipe([inherited.recipe], info.names), [inherited, info]);

  const restored = useRef(false);
  useEffect(() => {
    if (!inherited?.sameFile || !(earlier || inherited.recipe.reading) || restored.current) return;
    restored.current = true;
    void startRecipe(editor, inherited.recipe);
  }, [editor, inherited, earlier]);

  const recipe = saved ?? earlier;
  if (!recipe || dismissed || past.length > 0) return null;
  return (
    <section className="bar" aria-label="Recipe for this file">
      <BookMarked />
      <p>
        {saved
          ? "This file has the columns of your recipe "
          : "This file has the columns of the last one. Reuse the "}
        <strong>{recipe.name}</strong>
        {saved ? "." : "?"}
      </p>
      <Button look="small primary" onClick={() => startRecipe(editor, recipe)}>
        {saved ? "Apply the recipe" : "Apply the choice"}
      </Button>
      <IconButton icon={X} label="Dismiss the offer" onClick={() => setDismissed(true)} />
    </section>
  );
}

/** What each help opens with. */

const EXAMPLES = {
  colander: {
    "Drop two columns": "drop -c email -c phone people.csv -o shared.csv",
    "See what personal data a file holds": "inspect people.csv",
    "Tidy a messy list": "drop --tidy people.csv -o tidy.xlsx",
    "Protect a file for anyone to see, sparing the ages, and save a recipe":
      "drop --protect --needs age people.csv -o public.csv --save-recipe monthly.json",
    "Repeat that on next month's files": "run monthly.json exports/*.csv -o shared/",
  },
  drop: {
    "Drop two columns": "drop -c email -c phone people.csv -o shared.csv",
    "Tidy, and keep one row for each email": "drop --tidy --distinct-by email people.csv -o tidy.xlsx",
    "Share with a trusted partner": "drop --protect --for partner --check people.csv -o shared.csv",
    "Make test data": "drop --protect --for testing people.csv -o test.csv",
    "Publish, with a report for whoever approves it":
      "drop --protect --check people.csv -o public.csv --report report.html",
  },
  select: {
    "Keep two columns, in this order": "select -c city -c age people.csv -o shared.csv",
    "Keep some rows, sorted": "select -c name -c age --where 'age>=30' --sort age people.csv",
    "Fit a table to another program's template": "select --like template.csv people.csv -o import.csv",
    "Make a sheet for each city": "select -c name -c city --split-by city people.csv -o cities.xlsx",
    "Put ages in bands of ten": "select -c age -c city --coarsen age=band:10 people.csv -o ages.csv",
  },
  run: {
    "Repeat a recipe on one file": "run monthly.json people.csv -o shared.csv",
    "Repeat it on many": "run monthly.json exports/*.csv -o shared/",
    "Drop any column that is new since then": "run monthly.json people.csv --new-columns drop -o shared.csv",
    "Leave out people who have withdrawn":
      "run monthly.json people.csv --without-list email=gone.txt -o out.csv",
    "Write a report too": "run monthly.json people.csv -o shared.xlsx --report report.html",
  },
};

export function examplesFor(command: keyof typeof EXAMPLES): string {
  const examples = Object.entries(EXAMPLES[command]).map(([job, line]) => `  # ${job}\n  colander ${line}\n`);
  return `Examples:\n${examples.join("")}`;
}

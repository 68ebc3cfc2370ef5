import { CircleAlert } from "lucide-react";
import type { ReactNode } from "react";
import { naming } from "../../lib/base/naming.ts";
import { Button } from "../controls/button.tsx";
import { useStore } from "../controls/use-store.ts";
import { ExportBar } from "../export/export-bar.tsx";
import { addTabs } from "../open/add-tabs.ts";
import type { Wanted } from "../open/open-tabs.ts";
import { closeTab, EncodingRetry, OpeningBar } from "../open/opener.tsx";
import { OwnFileButton } from "../open/own-file.tsx";
import { SampleGuide } from "../open/sample-guide.tsx";
import { Picker } from "../picker/picker.tsx";
import { Preview } from "../preview/preview.tsx";
import { Banner } from "../privacy/banner.tsx";
import { LayoutBar } from "../reading/layout-bar.tsx";
import { RecipeOffer } from "../recipes/offer.tsx";
import { TidyScreens } from "../tidy/tidy-button.tsx";
import { Dialogs } from "./dialogs.tsx";
import { FileLine } from "./file-line.tsx";
import { LinkLine } from "./link-line.tsx";
import { useShortcuts } from "./shortcuts.tsx";
import { Tab } from "./tab.ts";
import type { TabSet } from "./tab-set.ts";
import { PANEL_ID, TabStrip, tabId } from "./tab-strip.tsx";
import type { BrokenTab } from "./tables.ts";
import { TabContext, useViewIn } from "./use-tab.ts";
import "./workspace.css";
import { Suspense } from "react";

function Table({ tabSet, tab, notices }: { tabSet: TabSet; tab: Tab; notices: ReactNode }) {
  const view = useViewIn(tabSet, tab);
  useShortcuts(tabSet, tab);
  const { tabs, version, rereading } = view;
  const asPanel = tabs.length > 1 && {
    id: PANEL_ID,
    role: "tabpanel",
    "aria-labelledby": tabId(tabs.indexOf(tab)),
  };
  return (
    <TabContext value={view}>
      <header>
        <FileLine />
        {rereading && <OpeningBar {...rereading} />}
        {notices}
        <SampleGuide />
        <LayoutBar />
        <RecipeOffer />
        <LinkLine />
        <Banner />
        <TidyScreens />
      </header>
      <main className="work-area">
        <div className="workspace" {...asPanel}>
          <Picker key={`picker ${version}`} />
          <Preview key={`preview ${version}`} />
        </div>
      </main>
      <ExportBar />
      <Suspense>
        <Dialogs />
      </Suspense>
    </TabContext>
  );
}

function Broken({ tabSet, broken, notices }: { tabSet: TabSet; broken: BrokenTab; notices: ReactNode }) {
  const retry = async (again: Wanted): Promise<void> => {
    const [next] = await addTabs(tabSet, [again], broken);
    if (next) tabSet.remove(broken);
  };
  return (
    <>
      <header>{notices}</header>
      <main className="work-area">
        <div
          className="broken-tab"
          id={PANEL_ID}
          role="tabpanel"
          aria-labelledby={tabId(tabSet.get().tabs.indexOf(broken))}
        >
          <CircleAlert />
          <h1>Could not be opened</h1>
          <p>{naming(broken.title, broken.failure.message)}</p>
          <p className="muted">It is left out of the export. The other tables are not affected.</p>
          <div className="row wrap">
            <EncodingRetry broken={broken} onPick={retry} />
            <OwnFileButton file={broken.input.file} tabSet={tabSet} onDone={() => tabSet.remove(broken)} />
            <Button onClick={() => closeTab(tabSet, broken)}>Close this tab</Button>
          </div>
        </div>
      </main>
    </>
  );
}

export function Workspace({ tabSet, notices }: { tabSet: TabSet; notices: ReactNode }) {
  const { tabs, active } = useStore(tabSet);
  return (
    <>
      {tabs.length > 1 && <TabStrip tabSet={tabSet} />}
      {active instanceof Tab ? (
        <Table tabSet={tabSet} tab={active} notices={notices} />
      ) : (
        active && <Broken tabSet={tabSet} broken={active} notices={notices} />
      )}
    </>
  );
}

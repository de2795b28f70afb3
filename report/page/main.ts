import type { Balance } from "./balance/data";
import { balancePage } from "./balance/page";
import type { Campaign } from "./campaign/data";
import { campaignPage } from "./campaign/page";
import { type ComparisonPage, comparisonPage } from "./compare/page";
import type { Playtest, TeamPage } from "./data";
import { explorersPage } from "./explorers/page";
import { type ExternalPage, externalPage } from "./external/page";
import type { GalleryPage } from "./gallery/data";
import { galleryPage } from "./gallery/page";
import { playtestPage } from "./playtest/page";
import { surveyPage } from "./survey/page";
import { teamPage } from "./team/page";
import type { ExplorersPage, SurveyPage } from "./terrain/data";
import { el } from "./ui/dom";

type Page =
  | TeamPage
  | Playtest
  | Campaign
  | Balance
  | SurveyPage
  | ExplorersPage
  | ExternalPage
  | GalleryPage
  | ComparisonPage;

function draw(page: Page): HTMLElement | Promise<HTMLElement> {
  switch (page.format) {
    case "troupe-team-page":
      return teamPage(page);
    case "troupe-playtest":
      return playtestPage(page);
    case "troupe-campaign":
      return campaignPage(page);
    case "troupe-balance":
      return balancePage(page);
    case "troupe-survey-page":
      return surveyPage(page);
    case "troupe-explorers-page":
      return explorersPage(page);
    case "troupe-external-page":
      return externalPage(page);
    case "troupe-gallery-page":
      return galleryPage(page);
    case "troupe-comparison-page":
      return comparisonPage(page);
  }
}

async function show(): Promise<void> {
  try {
    document.body.append(await draw(JSON.parse(document.getElementById("data")?.textContent ?? "") as Page));
  } catch (error) {
    document.body.append(el("main", { role: "alert" }, `This report cannot be shown: ${String(error)}`));
    throw error;
  }
}

void show();

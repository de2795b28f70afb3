import type { Page } from "./data";
import { explorersPage } from "./explorers/page";
import { externalPage } from "./external/page";
import { galleryPage } from "./gallery/page";
import { playtestPage } from "./playtest/page";
import { surveyPage } from "./survey/page";
import { teamPage } from "./team/page";
import { el } from "./ui/dom";

function draw(page: Page): HTMLElement | Promise<HTMLElement> {
  switch (page.format) {
    case "troupe-team-page":
      return teamPage(page);
    case "troupe-playtest":
      return playtestPage(page);
    case "troupe-survey-page":
      return surveyPage(page);
    case "troupe-explorers-page":
      return explorersPage(page);
    case "troupe-external-page":
      return externalPage(page);
    case "troupe-gallery-page":
      return galleryPage(page);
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

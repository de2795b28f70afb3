import type { Playtest } from "../data";

export interface CampaignLevel extends Playtest {
  name: string;
  difficulty: number | null;
}

export interface Campaign {
  format: "troupe-campaign";
  verdict: "pass" | "fail";
  levels: CampaignLevel[];
}

export function isOutOfOrder(level: CampaignLevel): boolean {
  return level.findings.some((finding) => finding.kind === "out_of_order");
}

import { chanceWords } from "../i18n/en/chances";
import { formatRisk } from "./words";

interface Reasoned {
  reason: keyof ReturnType<typeof chanceWords>["reasons"];
  progress: number;
}

/** Why a move is as good as it is, in one sentence. */
export const describeReason = ({ reason, progress }: Reasoned): string =>
  chanceWords().reasons[reason](formatRisk(progress, 0));

import type { Topic } from "../../engine/types";
import { messages } from "../messages";

const names: Record<Topic, string> = {
  basic: "One number",
  "1-1": "1-1",
  "1-2": "1-2",
  "1-2-1": "1-2-1",
  "1-2-2-1": "1-2-2-1",
  reduction: "Reductions",
  hole: "Holes",
  corner: "Corners",
  pair: "Any two numbers",
  chain: "Chains",
  count: "Counting mines",
  "50-50": "50/50s",
  guess: "Choosing a guess",
  clicks: "Saving clicks",
};

export const topicWords = messages("topics", {
  names,
  lessonOn: (name: string) => `Lesson: ${name}`,
});

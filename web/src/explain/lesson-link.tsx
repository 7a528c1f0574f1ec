import "./lesson-link.css";
import type { Topic } from "../engine/types";
import english from "../i18n/en/topics";
import { messages } from "../i18n/messages";
import { Icon, icons } from "../ui/icon";
import { hrefOf } from "../ui/route";

const words = messages("topics", english);

export const topicName = (topic: Topic): string => words().names[topic];

/** Names the pattern that a proof uses, and leads to its lesson. */
export default function LessonLink({ topic }: { topic: Topic }) {
  return (
    <a class="lesson-link" href={hrefOf("learn", { lesson: topic })}>
      {words().lessonOn(topicName(topic))}
      <Icon path={icons.next} />
    </a>
  );
}

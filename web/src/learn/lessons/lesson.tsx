import { useState } from "preact/hooks";
import { study } from "../../engine/study";
import { topicName } from "../../explain/lesson-link";
import { words } from "../../i18n/en/learn";
import { lessonWords } from "../../i18n/en/lessons";
import { Button } from "../../ui/button";
import { icons } from "../../ui/icon";
import { hrefOf } from "../../ui/route";
import { findPuzzle } from "../calls";
import { Exercise } from "../exercise/exercise";
import { useSeries } from "../exercise/series";
import { Dots, Heading } from "../frame";
import { note } from "../journal";
import { Poster } from "../poster";
import { type Lesson, lessons } from "./course";
import { Sketch } from "./sketch";

const toPass = 4;

function Passed({ lesson, onMore }: { lesson: Lesson; onMore: () => void }) {
  const text = words();
  const following = lessons[lessons.indexOf(lesson) + 1];
  const onward = hrefOf("learn", following ? { lesson: following.topic } : { view: "puzzles" });
  return (
    <div class="screen learn narrow">
      <Heading title={topicName(lesson.topic)} back={hrefOf("learn")} />
      <Poster icon={icons.check} tint="green">
        <h2>{text.lessonPassed}</h2>
        <Sketch rows={lesson.sketch} />
        <p class="muted">{lessonWords()[lesson.topic].gist}</p>
        <a class="button primary" href={onward}>
          {following ? text.nextLesson(topicName(following.topic)) : text.toPuzzles}
        </a>
        <Button onClick={onMore}>{text.moreExamples}</Button>
      </Poster>
    </div>
  );
}

export function LessonPage({ lesson }: { lesson: Lesson }) {
  const { topic, first } = lesson;
  const { puzzle, index, error, next } = useSeries((at) =>
    at === 0 ? study.call("pose_puzzle", first) : findPuzzle({ topic }),
  );
  const [solved, setSolved] = useState(0);
  const [ending, setEnding] = useState<"ahead" | "shown" | "behind">("ahead");
  const count = (): void => {
    if (solved + 1 === toPass) note("lesson", { id: topic });
    setSolved(solved + 1);
  };
  const finishing = solved >= toPass && ending === "ahead";
  const goOn = (): void => {
    if (finishing) setEnding("shown");
    next();
  };
  if (ending === "shown") return <Passed lesson={lesson} onMore={() => setEnding("behind")} />;
  const heading = (
    <Heading title={topicName(topic)} back={hrefOf("learn")}>
      <Dots done={solved} of={toPass} />
    </Heading>
  );
  return (
    <Exercise
      heading={heading}
      puzzle={puzzle}
      error={error}
      taught={topic}
      guided={index === 0}
      onSolved={count}
      nextLabel={finishing ? words().finish : undefined}
      onNext={goOn}
    >
      <p class="lab-teaching">{lessonWords()[topic].text}</p>
    </Exercise>
  );
}

import "./learn.css";
import type { Table } from "../game/table";
import type { ScreenProps } from "../ui/route";
import { Drills } from "./drills/drills";
import { Home } from "./home";
import { lessons } from "./lessons/course";
import { LessonPage } from "./lessons/lesson";
import { Puzzles } from "./puzzles/puzzles";
import { Rush } from "./puzzles/rush";
import { Tutorial } from "./tutorial/tutorial";

/** Each arrival at an address starts its page afresh. */
export default function LearnScreen({ params, main }: ScreenProps & { main: Table }) {
  const view = params.has("puzzle") ? "puzzles" : params.get("view");
  const lesson = lessons.find(({ topic }) => topic === params.get("lesson"));
  if (lesson) return <LessonPage key={params} lesson={lesson} />;
  if (view === "puzzles") return <Puzzles key={params} params={params} />;
  if (view === "rush") return <Rush />;
  if (view === "drills") return <Drills />;
  return view === "tutorial" ? <Tutorial main={main} /> : <Home />;
}
